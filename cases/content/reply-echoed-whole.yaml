tier: extended
why: Clients append the SDK's reply object to the history, with its ids and null fields.
source: https://github.com/BerriAI/litellm/issues/27333
about: [text]
faults: [item-id-prefix]
request:
  chat:
    messages:
      - {role: user, content: Name a colour.}
      - role: assistant
        content: Teal.
        refusal: null
        annotations: []
        audio: null
        function_call: null
        tool_calls: null
      - {role: user, content: Name another.}
  responses:
    input:
      - {role: user, content: Name a colour.}
      - type: message
        id: msg_01
        role: assistant
        status: completed
        content: [{type: output_text, text: Teal., annotations: [], logprobs: []}]
      - {role: user, content: Name another.}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: [{type: text, text: Teal., citations: null}]}
      - {role: user, content: Name another.}
  converse:
    messages:
      - {role: user, content: [{text: Name a colour.}]}
      - {role: assistant, content: [{text: Teal.}]}
      - {role: user, content: [{text: Name another.}]}
