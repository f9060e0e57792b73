tier: extended
why: A server that parses past arguments refuses cut ones, on this turn and on every later one.
source: vLLM, SGLang and llama.cpp parse past arguments for the chat template.
about: [tool.call, tool.result]
providers: [chat]
models: {chat: qwen3}
request:
  responses:
    input:
      - {role: user, content: 'What is the weather in Oslo?'}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Os'}
      - {type: function_call_output, call_id: call_a1, output: The arguments are not valid JSON.}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
