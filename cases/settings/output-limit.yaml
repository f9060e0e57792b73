tier: core
why: The output limit bounds the cost, and has another name in every format.
source: The providers' SDK types.
about: [setting.max_tokens]
variations: every
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    max_completion_tokens: 300
  responses:
    input: [{role: user, content: Name a colour.}]
    max_output_tokens: 300
  messages:
    max_tokens: 300
    messages: [{role: user, content: Name a colour.}]
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {maxOutputTokens: 300}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    generation_config: {max_output_tokens: 300}
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    inferenceConfig: {maxTokens: 300}
