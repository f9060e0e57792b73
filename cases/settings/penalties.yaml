tier: extended
why: Two penalties with similar names must be neither swapped nor dropped unsaid.
source: The providers' SDK types.
about: [setting.presence_penalty, setting.frequency_penalty]
models: {chat: gpt-4.1, gemini: gemini-2.0-flash}
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    presence_penalty: 0.5
    frequency_penalty: -0.25
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {presencePenalty: 0.5, frequencyPenalty: -0.25}
