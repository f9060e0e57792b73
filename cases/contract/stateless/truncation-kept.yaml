why: A reply that was cut off goes back as far as it came, and as incomplete where the format says so.
turns:
  - reply: truncated
  - given: [snapshot]
    request: {messages: [{role: user, content: Please go on.}]}
