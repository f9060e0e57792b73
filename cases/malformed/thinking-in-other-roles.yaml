tier: extended
why: Only the assistant reasons. Reasoning in any other message is declared or refused.
source: Mistral's `thinking` part, in roles that it does not take it in.
refusable: true
variations: none
departs: [chat.schema]
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls:
          - id: call_1
            type: function
            function: {name: get_weather, arguments: '{"city":"Oslo"}'}
      - role: tool
        tool_call_id: call_1
        content:
          - {type: thinking, thinking: [{type: text, text: Look it up.}]}
          - {type: text, text: Snow.}
