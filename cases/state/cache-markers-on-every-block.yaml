tier: extended
why: A marker may stand on an image, a call and the text of a failed result.
source: The providers' SDK types.
about: [cache.marker]
variations: every
request:
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - type: image
            source:
              type: base64
              media_type: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==
            cache_control: {type: ephemeral}
          - {type: text, text: "How is the weather in Oslo?"}
      - {role: assistant, content: [{type: tool_use, id: toolu_1, name: get_weather, input: {city: Oslo}, cache_control: {type: ephemeral}}]}
      - role: user
        content:
          - {type: tool_result, tool_use_id: toolu_1, is_error: true, content: [{type: text, text: No station., cache_control: {type: ephemeral}}]}
    tools:
      - {name: get_weather, input_schema: {type: object, properties: {city: {type: string}}}}
      - {name: get_time, input_schema: {type: object, properties: {city: {type: string}}}}
