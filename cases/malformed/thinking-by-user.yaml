tier: extended
why: Reasoning in the user's turn is refused or declared.
source: The providers' SDK types, which it breaks.
variations: none
departs: [chat.schema, messages.block-role, converse.block-role]
refusable: true
request:
  chat:
    messages: [{role: user, content: [{type: thinking, thinking: Hm.}, {type: text, text: "How is the weather in Oslo?"}]}]
  messages:
    max_tokens: 4000
    messages:
      - role: user
        content:
          - {type: thinking, thinking: Hm., signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
          - {type: text, text: "How is the weather in Oslo?"}
  converse:
    messages:
      - role: user
        content:
          - {reasoningContent: {reasoningText: {text: Hm., signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}}}
          - {text: "How is the weather in Oslo?"}
    inferenceConfig: {maxTokens: 4000}
