why: A refusal goes back as a refusal, and not as something that the model said freely.
providers: [chat, responses, messages, converse]
turns:
  - reply: refused
  - given: [snapshot]
    request: {messages: [{role: user, content: I only need the team's name.}]}
