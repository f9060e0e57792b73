why: After a rollback, a newer snapshot is refused for what it is.
turns:
  - reply: prose
  - {given: [snapshot], damage: newer, refusal: snapshot_too_new}
