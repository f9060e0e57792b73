why: A snapshot holds the conversation, and each request brings its own prompt.
turns:
  - reply: prose
  - given: [snapshot]
    request: {prompt_version: router-1.4.0, messages: [{role: user, content: Please put that right.}]}
