why: Only the provider knows that a turn was deleted. That fails under its own code, and the snapshot still works.
providers: [responses, interactions]
turns:
  - request: {store: true}
    reply: prose
  - given: [handle]
    request: &next {store: true, messages: [{role: user, content: Please put that right.}]}
    reply: handle-gone
  - given: [snapshot]
    request: *next
