why: Native items mean something only to the provider that wrote them.
turns:
  - reply: prose
  - given: [snapshot]
    call: {deployment: {profiles: {fast-classifier: {provider: another-host}}}}
    request: {messages: [{role: user, content: Please put that right.}]}
    refusal: continuation_mismatch
