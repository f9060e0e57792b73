why: A handle saves bytes and not tokens, and usage shows it.
providers: [responses, interactions]
turns:
  - request: {store: true}
    reply: prose
  - given: [handle]
    request: {store: true, messages: [{role: user, content: Please put that right.}]}
    reply: follow-up
