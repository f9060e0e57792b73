tier: extended
why: Some models always reason and refuse the switch.
source: https://github.com/mozilla-ai/any-llm/issues/1293
about: [reasoning.mode]
faults: [effort-mistranslated]
models: {responses: gpt-6.1-sol, messages: claude-opus-5-6, gemini: gemini-3.1-pro-preview}
request:
  chat:
    messages: [{role: user, content: "Is 391 a prime?"}]
    reasoning_effort: none
