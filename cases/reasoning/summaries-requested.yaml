tier: extended
why: A client that shows reasoning gets none unless its request for it arrives.
source: The providers' SDK types.
about: [reasoning.display]
models: {messages: claude-sonnet-5, converse: us.anthropic.claude-sonnet-5}
request:
  responses:
    input: [{role: user, content: "Is 391 a prime?"}]
    reasoning: {summary: auto}
  messages:
    max_tokens: 16000
    messages: [{role: user, content: "Is 391 a prime?"}]
    thinking: {type: adaptive, display: summarized}
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {includeThoughts: true}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Is 391 a prime?"}]}]
    generation_config: {thinking_summaries: auto}
  converse:
    messages: [{role: user, content: [{text: "Is 391 a prime?"}]}]
    inferenceConfig: {maxTokens: 16000}
    additionalModelRequestFields: {thinking: {type: adaptive, display: summarized}}
