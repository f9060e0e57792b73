tier: extended
why: Two long names that differ only at the end need distinct aliases, in the history too.
source: https://github.com/cline/cline/pull/11885
about: [tool.definition, tool.call, tool.result]
faults: [tool-name-not-round-tripped]
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content:
          - type: tool_use
            id: call_a1
            name: mcp__facilities_management_server__look_up_the_weather_forecast_for_tomorrow
            input: {city: Oslo}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: Snow}]}
    tools:
      - name: mcp__facilities_management_server__look_up_the_weather_forecast_for_today
        description: Gives the weather today.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      - name: mcp__facilities_management_server__look_up_the_weather_forecast_for_tomorrow
        description: Gives the weather tomorrow.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    contents:
      - {role: user, parts: [{text: "What is the weather in Oslo?"}]}
      - role: model
        parts:
          - thoughtSignature: skip_thought_signature_validator
            functionCall:
              name: mcp__facilities_management_server__look_up_the_weather_forecast_for_tomorrow
              args: {city: Oslo}
      - role: user
        parts:
          - functionResponse:
              name: mcp__facilities_management_server__look_up_the_weather_forecast_for_tomorrow
              response: {output: Snow}
    tools:
      - functionDeclarations:
          - name: mcp__facilities_management_server__look_up_the_weather_forecast_for_today
            description: Gives the weather today.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
          - name: mcp__facilities_management_server__look_up_the_weather_forecast_for_tomorrow
            description: Gives the weather tomorrow.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
