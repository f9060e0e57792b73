why: A count that the provider did not give is unknown. Recorded as 0, it says that the answer was free.
turns:
  - reply: uncounted
