tier: extended
why: OpenAI takes four stop sequences and Gemini five, while Claude takes more.
source: https://github.com/BerriAI/litellm/issues/37118
about: [setting.stop]
faults: [stop-sequences-dropped]
models: {chat: gpt-4.1}
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
    stop_sequences: [ONE, TWO, THREE, FOUR, FIVE, SIX]
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    inferenceConfig: {stopSequences: [ONE, TWO, THREE, FOUR, FIVE, SIX]}
