tier: extended
why: A setting that lacks what it needs gets a refusal or a diagnostic, and no crash.
source: The providers' SDK types, which it breaks.
refusable: true
variations: none
departs: [chat.schema, converse.schema, messages.schema, messages.thinking-with-forced-tool, messages.tool-choice-unknown]
request:
  chat:
    messages:
      - {role: user, content: Answer in JSON.}
    response_format: {type: json_schema}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    tools: [{name: get_weather, input_schema: {type: object, properties: {city: {type: string}}}}]
    tool_choice: {type: tool}
    thinking: {type: enabled}
  converse:
    messages:
      - {role: user, content: [{text: "How is the weather in Oslo?"}]}
    toolConfig: {tools: [{toolSpec: {name: get_weather}}]}
