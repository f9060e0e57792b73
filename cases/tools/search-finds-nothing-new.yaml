tier: extended
why: A search for tools may find nothing, or a tool that is on offer already.
source: The providers' SDK types.
request:
  responses:
    input:
      - {role: user, content: "How is the weather in Oslo?"}
      - {type: tool_search_call, call_id: call_1, execution: client, status: completed, arguments: {query: weather}}
      - {type: tool_search_output, call_id: call_1, execution: client, status: completed, tools: []}
      - {type: tool_search_call, call_id: call_2, execution: client, status: completed, arguments: {query: weather}}
      - type: tool_search_output
        call_id: call_2
        execution: client
        status: completed
        tools:
          - {type: function, name: get_time, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
          - {type: function, name: get_weather, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
      - {type: tool_search_call, call_id: call_3, execution: client, status: completed, arguments: {query: weather}}
      - type: tool_search_output
        call_id: call_3
        execution: client
        status: completed
        tools:
          - {type: function, name: get_time, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
    tools:
      - {type: tool_search, execution: client, description: Finds tools., parameters: {type: object, properties: {topic: {type: string}}}}
      - {type: function, name: get_weather, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
