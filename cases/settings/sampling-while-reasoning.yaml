tier: extended
why: A reasoning model of OpenAI's refuses penalties and log probabilities too.
source: The providers' SDK types.
providers: [chat, responses]
models: {gemini: gemini-unlisted}
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig:
      presencePenalty: 0.5
      frequencyPenalty: 0.5
      responseLogprobs: true
      logprobs: 2
      thinkingConfig: {thinkingLevel: LOW}
