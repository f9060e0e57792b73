tier: extended
why: Reasoning models of OpenAI, and Claude from 4.7 on, refuse a temperature.
source: https://github.com/router-for-me/CLIProxyAPI/pull/2509
about: [setting.temperature]
faults: [incompatible-parameters]
models: {chat: gpt-6.1-sol, responses: gpt-6.1-sol, messages: claude-opus-4-7}
request:
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {temperature: 0.2}
