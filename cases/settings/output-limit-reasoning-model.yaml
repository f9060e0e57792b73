tier: extended
why: OpenAI's reasoning models refuse max_tokens and need max_completion_tokens.
source: The providers' SDK types.
about: [setting.max_tokens]
providers: [chat]
request:
  responses:
    input: [{role: user, content: Name a colour.}]
    max_output_tokens: 3000
  messages:
    max_tokens: 3000
    messages: [{role: user, content: Name a colour.}]
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {maxOutputTokens: 3000}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    generation_config: {max_output_tokens: 3000}
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    inferenceConfig: {maxTokens: 3000}
