tier: extended
why: Claude has no minimal effort, so the nearest level has to stand in.
source: https://github.com/jeremychone/rust-genai/issues/251
about: [reasoning.effort]
faults: [effort-mistranslated]
models: {chat: gpt-5, responses: gpt-5, messages: claude-opus-4-6}
request:
  chat:
    messages: [{role: user, content: "Is 391 a prime?"}]
    reasoning_effort: minimal
  responses:
    input: [{role: user, content: "Is 391 a prime?"}]
    reasoning: {effort: minimal}
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {thinkingLevel: MINIMAL}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Is 391 a prime?"}]}]
    generation_config: {thinking_level: minimal}
