tier: extended
why: An earlier turn may reason again before each thing that it says.
source: The providers' SDK types.
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - role: assistant
        content:
          - {type: thinking, thinking: First the sky., signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
          - {type: text, text: Let me look.}
          - {type: thinking, thinking: A tool can tell., signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1v}
          - {type: tool_use, id: toolu_1, name: get_weather, input: {city: Oslo}}
      - {role: user, content: [{type: tool_result, tool_use_id: toolu_1, content: Snow.}]}
    tools: [{name: get_weather, input_schema: {type: object, properties: {city: {type: string}}}}]
