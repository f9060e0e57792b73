tier: extended
why: An agent's history can have the assistant's words between a call and its result, which must stay a pair.
source: https://github.com/cubist38/mlx-openai-server/pull/268
about: [tool.call, tool.result]
tags: [codex]
request:
  responses:
    input:
      - {role: user, content: "What time is it?"}
      - {type: function_call, call_id: call_1, name: clock, arguments: "{}"}
      - {role: assistant, content: One moment.}
      - {type: function_call_output, call_id: call_1, output: Noon}
    tools: [{type: function, name: clock, parameters: {type: object, properties: {}}, strict: false}]
  gemini:
    contents:
      - {role: user, parts: [{text: "What time is it?"}]}
      - {role: model, parts: [{functionCall: {id: call_1, name: clock, args: {}}, thoughtSignature: skip_thought_signature_validator}, {text: One moment.}]}
      - {role: user, parts: [{functionResponse: {id: call_1, name: clock, response: {output: Noon}}}]}
    tools: [{functionDeclarations: [{name: clock, parametersJsonSchema: {type: object, properties: {}}}]}]
