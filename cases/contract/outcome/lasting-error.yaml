why: A request that the provider calls invalid fails again, however often it is sent.
turns:
  - reply: bad-request
