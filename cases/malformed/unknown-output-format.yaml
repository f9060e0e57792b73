tier: extended
why: An output format that the adapter does not know is declared or refused.
source: Each provider adds members to these enums without a new version.
departs: [chat.schema, messages.schema, responses.schema]
refusable: true
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    response_format: {type: yaml}
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    text: {format: {type: yaml}}
  messages:
    max_tokens: 4000
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    output_config: {format: {type: yaml}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "How is the weather in Oslo?"}]}]
    response_format: {type: text, mime_type: application/yaml}
