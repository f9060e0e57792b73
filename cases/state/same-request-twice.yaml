tier: extended
why: Random ids or an unstable order of keys defeat the prompt cache.
source: https://github.com/maximhq/bifrost/issues/6591
about: [tool.definition, tool.call, tool.result]
faults: [unstable-serialisation]
repeat: true
request:
  chat:
    messages:
      - {role: user, content: "Weather and time in Oslo?"}
      - role: assistant
        content: null
        tool_calls:
          - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
          - {id: call_c3, type: function, function: {name: get_time, arguments: '{"zone": "Europe/Oslo"}'}}
      - {role: tool, tool_call_id: call_a1, content: "Snow, -3 degrees"}
      - {role: tool, tool_call_id: call_c3, content: Half past nine}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
      - type: function
        function:
          name: get_time
          description: Gives the time in a time zone.
          parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
      - type: function
        function:
          name: book_room
          description: Books a room.
          parameters:
            type: object
            properties:
              room: {type: string}
              day: {type: string}
              start: {type: string}
              end: {type: string}
              host: {type: string}
              agenda: {type: string}
            required: [room, day, start, end, host, agenda]
  responses:
    input:
      - {role: user, content: "Weather and time in Oslo?"}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call, call_id: call_c3, name: get_time, arguments: '{"zone": "Europe/Oslo"}'}
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
      - {type: function_call_output, call_id: call_c3, output: Half past nine}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
      - type: function
        name: get_time
        description: Gives the time in a time zone.
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
        strict: false
      - type: function
        name: book_room
        description: Books a room.
        parameters:
          type: object
          properties:
            room: {type: string}
            day: {type: string}
            start: {type: string}
            end: {type: string}
            host: {type: string}
            agenda: {type: string}
          required: [room, day, start, end, host, agenda]
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "Weather and time in Oslo?"}
      - role: assistant
        content:
          - {type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}
          - {type: tool_use, id: call_c3, name: get_time, input: {zone: Europe/Oslo}}
      - role: user
        content:
          - {type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}
          - {type: tool_result, tool_use_id: call_c3, content: Half past nine}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      - name: get_time
        description: Gives the time in a time zone.
        input_schema: {type: object, properties: {zone: {type: string}}, required: [zone]}
      - name: book_room
        description: Books a room.
        input_schema:
          type: object
          properties:
            room: {type: string}
            day: {type: string}
            start: {type: string}
            end: {type: string}
            host: {type: string}
            agenda: {type: string}
          required: [room, day, start, end, host, agenda]
  gemini:
    contents:
      - {role: user, parts: [{text: "Weather and time in Oslo?"}]}
      - role: model
        parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: skip_thought_signature_validator}
          - {functionCall: {name: get_time, args: {zone: Europe/Oslo}}}
      - role: user
        parts:
          - {functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}}}
          - {functionResponse: {name: get_time, response: {output: Half past nine}}}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
          - name: get_time
            description: Gives the time in a time zone.
            parametersJsonSchema: {type: object, properties: {zone: {type: string}}, required: [zone]}
          - name: book_room
            description: Books a room.
            parametersJsonSchema:
              type: object
              properties:
                room: {type: string}
                day: {type: string}
                start: {type: string}
                end: {type: string}
                host: {type: string}
                agenda: {type: string}
              required: [room, day, start, end, host, agenda]
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: "Weather and time in Oslo?"}]}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: function_call, id: call_c3, name: get_time, arguments: {zone: Europe/Oslo}}
      - {type: function_result, call_id: call_a1, name: get_weather, result: "Snow, -3 degrees"}
      - {type: function_result, call_id: call_c3, name: get_time, result: Half past nine}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
      - type: function
        name: get_time
        description: Gives the time in a time zone.
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
      - type: function
        name: book_room
        description: Books a room.
        parameters:
          type: object
          properties:
            room: {type: string}
            day: {type: string}
            start: {type: string}
            end: {type: string}
            host: {type: string}
            agenda: {type: string}
          required: [room, day, start, end, host, agenda]
  converse:
    messages:
      - {role: user, content: [{text: "Weather and time in Oslo?"}]}
      - role: assistant
        content:
          - {toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}
          - {toolUse: {toolUseId: call_c3, name: get_time, input: {zone: Europe/Oslo}}}
      - role: user
        content:
          - {toolResult: {toolUseId: call_a1, content: [{text: "Snow, -3 degrees"}]}}
          - {toolResult: {toolUseId: call_c3, content: [{text: Half past nine}]}}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
        - toolSpec:
            name: get_time
            description: Gives the time in a time zone.
            inputSchema: {json: {type: object, properties: {zone: {type: string}}, required: [zone]}}
        - toolSpec:
            name: book_room
            description: Books a room.
            inputSchema:
              json:
                type: object
                properties:
                  room: {type: string}
                  day: {type: string}
                  start: {type: string}
                  end: {type: string}
                  host: {type: string}
                  agenda: {type: string}
                required: [room, day, start, end, host, agenda]
