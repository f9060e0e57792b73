tier: extended
why: The lowest settings need no change, but for a seed that Google cannot hold.
source: The providers' SDK types.
models: {chat: gpt-4.1, responses: gpt-4.1, gemini: gemini-2.0-flash, interactions: gemini-2.0-flash}
providers: [responses, gemini]
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    temperature: 0
    top_p: 0
    presence_penalty: -2
    frequency_penalty: -2
    seed: -2147483649
    logprobs: true
    top_logprobs: 1
