tier: extended
why: An effort that the adapter does not know is declared or refused, and never taken for another.
source: Each provider adds members to these enums without a new version.
departs: [chat.model-effort, gemini.model-effort, interactions.model-effort, messages.model-effort, responses.model-effort, converse.model-effort]
refusable: true
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    reasoning_effort: extreme
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    reasoning: {effort: extreme}
  messages:
    max_tokens: 4000
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    output_config: {effort: extreme}
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {thinkingConfig: {thinkingLevel: EXTREME}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "How is the weather in Oslo?"}]}]
    generation_config: {thinking_level: extreme}
  converse:
    messages: [{role: user, content: [{text: "How is the weather in Oslo?"}]}]
    inferenceConfig: {maxTokens: 4000}
    additionalModelRequestFields: {output_config: {effort: extreme}}
