tier: extended
why: Codex hands a task to another agent in a part named `encrypted_content`. Unless OpenAI wrote it, it is plain text, and the delegate needs it.
source: Codex 0.177, with more than one agent.
about: [text]
request:
  responses:
    client_metadata: {turn: t1}
    input:
      - type: agent_message
        author: /root
        recipient: /root/tester
        content:
          - {type: input_text, text: "Your task: "}
          - {type: encrypted_content, encrypted_content: Run the tests and name those that fail.}
        internal_chat_message_metadata_passthrough: {turn_id: t1}
