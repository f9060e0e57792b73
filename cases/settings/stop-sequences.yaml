tier: core
why: A client that parses the answer relies on it ending at its stop sequence.
source: https://github.com/BerriAI/litellm/issues/37118
about: [setting.stop]
variations: every
faults: [stop-sequences-dropped]
models: {chat: gpt-4.1}
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    stop: [END, "\nUser:"]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
    stop_sequences: [END, "\nUser:"]
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {stopSequences: [END, "\nUser:"]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    generation_config: {stop_sequences: [END, "\nUser:"]}
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    inferenceConfig: {stopSequences: [END, "\nUser:"]}
