why: A snapshot that has changed by one character, or was cut short, is refused as tampered.
turns:
  - reply: prose
  - {given: [snapshot], damage: flip, refusal: snapshot_tampered}
  - {given: [snapshot], damage: cut, refusal: snapshot_tampered}
