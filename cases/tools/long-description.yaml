tier: extended
why: A coding agent's tool carries pages of rules in its description, and a cap cuts off the last of them.
source: Authored in the shape of Claude Code's requests.
about: [tool.description]
tags: [claude-code]
fill: {RULES: {text: "Quote each path that has a space in it. ", times: 250}}
request:
  chat:
    messages: [{role: user, content: List the files.}]
    tools:
      - type: function
        function:
          name: run_command
          description: "<<RULES>>Never push without being asked."
          parameters: {type: object, properties: {command: {type: string}}, required: [command]}
  responses:
    input: [{role: user, content: List the files.}]
    tools: [{type: function, name: run_command, description: "<<RULES>>Never push without being asked.", parameters: {type: object, properties: {command: {type: string}}, required: [command]}, strict: false}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: List the files.}]
    tools: [{name: run_command, description: "<<RULES>>Never push without being asked.", input_schema: {type: object, properties: {command: {type: string}}, required: [command]}}]
  gemini:
    contents: [{role: user, parts: [{text: List the files.}]}]
    tools: [{functionDeclarations: [{name: run_command, description: "<<RULES>>Never push without being asked.", parametersJsonSchema: {type: object, properties: {command: {type: string}}, required: [command]}}]}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: List the files.}]}]
    tools: [{type: function, name: run_command, description: "<<RULES>>Never push without being asked.", parameters: {type: object, properties: {command: {type: string}}, required: [command]}}]
  converse:
    messages: [{role: user, content: [{text: List the files.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: run_command
            description: "<<RULES>>Never push without being asked."
            inputSchema: {json: {type: object, properties: {command: {type: string}}, required: [command]}}
