why: A digest of the input tells which attempts were asked the same, without keeping the words.
turns:
  - reply: prose
  - {request: {messages: [{role: user, content: My parcel is late.}]}, reply: prose}
