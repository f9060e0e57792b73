tier: extended
why: OpenAI gives the call of a deferred tool the tool's own name as its namespace.
source: The providers' SDK types.
request:
  responses:
    input:
      - {role: user, content: "How is the weather in Oslo?"}
      - {type: function_call, call_id: call_1, name: get_weather, arguments: '{"city":"Oslo"}', namespace: get_weather}
      - {type: function_call_output, call_id: call_1, output: Snow.}
    tools:
      - {type: function, name: get_weather, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
