why: A snapshot past the cap is neither made nor opened, and is never trimmed to fit.
turns:
  - reply: prose
  - given: [snapshot]
    call: &small {deployment: {data_policy: {max_snapshot_bytes: 64}}}
    refusal: snapshot_too_large
  - {call: *small, reply: prose, snapshot_refusal: snapshot_too_large}
