why: A reply has an id even if it was not stored. Continuing from it is refused before the provider is asked.
providers: [responses, interactions]
turns:
  - reply: prose
  - given: [handle]
    request: {store: true, messages: [{role: user, content: Please put that right.}]}
    refusal: handle_not_stored
