why: A retry shares the operation's id, and has an id of its own.
turns:
  - reply: rate-limited
  - reply: prose
