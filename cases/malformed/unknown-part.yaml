tier: extended
why: A part of a kind that the adapter does not know must not vanish from what the user said.
source: Each provider adds members to these enums without a new version.
departs: [chat.schema, gemini.schema.unknown-field, interactions.schema, messages.schema, responses.schema]
refusable: true
request:
  chat:
    messages: [{role: user, content: [{type: text, text: "How is the weather in Oslo?"}, {type: scan, scan: AAAA}]}]
  responses:
    input: [{role: user, content: [{type: input_text, text: "How is the weather in Oslo?"}, {type: input_scan, scan: AAAA}]}]
  messages:
    max_tokens: 4000
    messages:
      - role: user
        content: [{type: text, text: "How is the weather in Oslo?"}, {type: image, source: {type: scan, scan: AAAA}}]
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}, {scan: {data: AAAA}}]}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: "How is the weather in Oslo?"}, {type: scan, data: AAAA}]}]
