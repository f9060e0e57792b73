tier: extended
why: Clients probe a key with a limit of one token, and Responses refuses limits below 16.
source: The providers' SDK types.
about: [setting.max_tokens]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    max_completion_tokens: 1
  messages:
    max_tokens: 1
    messages: [{role: user, content: Name a colour.}]
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {maxOutputTokens: 1}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    generation_config: {max_output_tokens: 1}
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    inferenceConfig: {maxTokens: 1}
