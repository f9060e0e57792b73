tier: extended
why: Some models always reason and refuse the switch.
source: https://github.com/mozilla-ai/any-llm/issues/1293
about: [reasoning.mode]
faults: [effort-mistranslated]
models: {chat: gpt-5.1, responses: gpt-5, messages: claude-opus-5-5, gemini: gemini-2.5-pro}
request:
  chat:
    messages: [{role: user, content: "Is 391 a prime?"}]
    reasoning_effort: none
