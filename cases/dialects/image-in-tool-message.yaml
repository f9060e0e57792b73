tier: extended
why: Clients of compatible hosts put an image in a result, and a cache marker on the message.
source: OpenRouter's `ChatToolMessage`, and litellm's `cache_control` on a message.
refusable: true
departs: [chat.image-role]
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - type: image_url
            image_url:
              url: 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
        cache_control: {type: ephemeral}
      - {role: assistant, content: null, tool_calls: [{id: call_1, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}]}
      - role: tool
        tool_call_id: call_1
        content:
          - {type: text, text: A map.}
          - type: image_url
            image_url:
              url: 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
        cache_control: {type: ephemeral}
    tools: [{type: function, function: {name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}}]
