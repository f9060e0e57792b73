why: A missing key is an operator's mistake, and must not look like an attack.
turns:
  - reply: prose
  - given: [snapshot]
    call: {keys: ["2222222222222222222222222222222222222222222222222222222222222222"]}
    refusal: snapshot_wrong_key
