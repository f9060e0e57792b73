tier: extended
why: A result's content may have options of its own, and its text must still arrive.
source: The providers' SDK types.
about: [tool.result]
variations: none
request:
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: "How is the weather in Oslo?"}]}
      - {type: thought, signature: c2lnbmVk}
      - {type: function_call, id: call_1, name: get_map, arguments: {}}
      - type: function_result
        call_id: call_1
        name: get_map
        result:
          - {type: text, text: The map.}
          - type: image
            mime_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==
            resolution: high
    tools: [{type: function, name: get_map}]
