tier: extended
why: A bare switch needs a size where the model takes only that, and nothing where it does not reason.
source: The providers' SDK types.
providers: [chat, responses, interactions, converse]
models: {converse: 'us.amazon.nova-2-lite-v1:0', chat: gpt-4.1, responses: gpt-5.2, interactions: gemini-2.5-flash-lite}
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: -1}}
