tier: extended
why: An instruction may follow the results of calls, and come before further calls.
source: The providers' SDK types.
models: {messages: claude-opus-4-8, converse: global.anthropic.claude-opus-4-8}
providers: [messages, converse]
request:
  chat:
    messages:
      - role: user
        content:
          - type: image_url
            image_url:
              url: 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
      - {role: developer, content: Use a tool.}
      - {role: assistant, content: null, tool_calls: [{id: call_1, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}]}
      - {role: tool, tool_call_id: call_1, content: Snow.}
      - {role: developer, content: Be brief.}
    tools: [{type: function, function: {name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}}]
