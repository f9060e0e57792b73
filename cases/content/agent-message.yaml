tier: extended
why: A message from another agent is part of the conversation, and the model must read it.
source: '`AgentMessage` in OpenAI''s SDK.'
about: [text]
request:
  responses:
    input:
      - {role: user, content: Have the tests checked.}
      - {role: assistant, content: I have asked the tester.}
      - type: agent_message
        author: /root/tester
        recipient: /root
        content: [{type: input_text, text: Two tests fail.}]
