tier: extended
why: Older Claude and Gemini models take a budget and refuse an effort.
source: https://github.com/jeremychone/rust-genai/issues/251
about: [reasoning.effort]
faults: [effort-mistranslated]
models: {gemini: gemini-2.5-flash}
request:
  chat:
    messages: [{role: user, content: "Is 391 a prime?"}]
    reasoning_effort: high
  responses:
    input: [{role: user, content: "Is 391 a prime?"}]
    reasoning: {effort: high}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Is 391 a prime?"}]}]
    generation_config: {thinking_level: high}
