tier: extended
why: OpenAI's highest settings lie beyond Google's.
source: The providers' SDK types.
models: {chat: gpt-4.1, responses: gpt-4.1, gemini: gemini-2.0-flash, interactions: gemini-2.0-flash}
providers: [responses, gemini]
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    temperature: 2
    top_p: 1
    presence_penalty: 2
    frequency_penalty: 2
    n: 9
    seed: 2147483648
    logprobs: true
    top_logprobs: 20
