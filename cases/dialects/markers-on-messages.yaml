tier: extended
why: A Chat client may mark more places for the cache than Messages takes, on tools and whole messages too.
source: litellm's `cache_control` on Chat messages and tools.
request:
  chat:
    messages:
      - {role: system, content: Be brief., cache_control: {type: ephemeral}}
      - {role: user, content: "How is the weather in Oslo?", cache_control: {type: ephemeral}}
      - role: assistant
        content: null
        tool_calls: [{id: call_1, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}]
        cache_control: {type: ephemeral}
      - {role: tool, tool_call_id: call_1, content: [{type: text, text: Snow., cache_control: {type: ephemeral}}]}
      - {role: assistant, content: [{type: text, text: It snows., cache_control: {type: ephemeral}}]}
      - {role: user, content: "How is the weather in Oslo?"}
    tools:
      - type: function
        function: {name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}
        cache_control: {type: ephemeral}
