tier: extended
why: Reasoning models refuse penalties and log probabilities, so each is left out and declared.
source: Recordings 3674788de64d and 7085f8c9bcbe.
variations: none
models: {chat: gpt-5, responses: gpt-5, gemini: gemini-2.0-flash}
providers: [chat, responses]
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {presencePenalty: 0.5, frequencyPenalty: 0.25, responseLogprobs: true, logprobs: 2}
