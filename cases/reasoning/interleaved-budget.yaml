tier: extended
why: With interleaved thinking a budget covers the whole turn, and may exceed `max_tokens`.
source: Anthropic's reference on extended thinking.
about: [reasoning.budget, setting.max_tokens]
providers: [messages]
models: {messages: claude-sonnet-4-6}
headers: {anthropic-beta: interleaved-thinking-2025-05-14}
request:
  messages:
    max_tokens: 4096
    messages: [{role: user, content: 'What is the weather in Oslo?'}]
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    thinking: {type: enabled, budget_tokens: 16000}
