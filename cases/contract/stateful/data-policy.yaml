why: Where the deployment forbids storage, nothing is stored, and no handle from before the ban is used.
providers: [responses, interactions]
turns:
  - request: {store: true}
    reply: prose
  - given: [handle]
    call: &forbidden {deployment: {data_policy: {provider_storage: false}}}
    request: {messages: [{role: user, content: Please put that right.}]}
    refusal: storage_forbidden
  - call: *forbidden
    request: {store: true}
    refusal: storage_forbidden
  - call: *forbidden
