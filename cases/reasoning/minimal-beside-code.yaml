tier: extended
why: OpenAI refuses a hosted tool at the effort `minimal`, and Nova has no such effort.
source: https://github.com/home-assistant/core/pull/164254
providers: [responses, converse]
models: {converse: 'us.amazon.nova-2-lite-v1:0', responses: gpt-5}
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools: [{codeExecution: {}}]
    generationConfig: {thinkingConfig: {thinkingLevel: MINIMAL}}
