why: An old key still opens and the new one seals, so that the old one can then be dropped.
turns:
  - reply: prose
  - given: [snapshot]
    call:
      keys:
        - &new "2222222222222222222222222222222222222222222222222222222222222222"
        - "1111111111111111111111111111111111111111111111111111111111111111"
    request: {messages: [{role: user, content: Which label is that?}]}
    reply: label
  - given: [snapshot]
    call: {keys: [*new]}
    request: {messages: [{role: user, content: Please put that right.}]}
