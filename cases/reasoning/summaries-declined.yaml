tier: extended
why: A client that wants no thoughts shown must not be sent them.
source: The providers' SDK types.
about: [reasoning.display]
variations: none
models: {messages: claude-sonnet-4-6, converse: us.anthropic.claude-sonnet-4-6}
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    thinking: {type: adaptive, display: omitted}
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {thinkingConfig: {thinkingLevel: HIGH, includeThoughts: false}}
  interactions:
    input: "How is the weather in Oslo?"
    generation_config: {thinking_level: high, thinking_summaries: none}
