why: A temperature of zero is sent, and none is sent where none is set.
turns:
  - request: {generation: {temperature: 0}}
  - {}
