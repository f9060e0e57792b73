why: A handle works within retention, and fails explicitly after it.
providers: [responses, interactions]
profile: {retention_days: 10}
turns:
  - request: {store: true}
    reply: prose
  - given: [handle]
    day: 9
    request: &next {store: true, messages: [{role: user, content: Please put that right.}]}
  - given: [handle]
    day: 11
    request: *next
    refusal: handle_expired
