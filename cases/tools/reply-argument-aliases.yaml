tier: extended
why: >-
  Claude refuses an argument's name such as `$filter`, which tools for OData have. A converter that gives it an alias
  must put the name back in the reply, or the client's tool gets an argument that it does not know.
source: The reported error of the rule `messages.parameter-name`.
about: [tool.call]
providers: [messages, converse]
phases: [response, stream]
request:
  chat:
    messages: [{role: user, content: Find the three newest orders from Oslo.}]
    tools:
      - type: function
        function:
          name: list_orders
          parameters: &schema
            type: object
            properties: {$filter: {type: string}, newest: {type: boolean}, "page[size]": {type: integer}}
            required: [$filter]
  responses:
    input: Find the three newest orders from Oslo.
    tools: [{type: function, name: list_orders, strict: false, parameters: *schema}]
  gemini:
    contents: [{role: user, parts: [{text: Find the three newest orders from Oslo.}]}]
    tools: [{functionDeclarations: [{name: list_orders, parametersJsonSchema: *schema}]}]
  interactions:
    input: Find the three newest orders from Oslo.
    tools: [{type: function, name: list_orders, parameters: *schema}]
response:
  messages:
    id: msg_01Kd3vQ8mYt5RzPwa7
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: tool_use
        id: toolu_01Hq6cVn2LsXe9TbWd
        name: list_orders
        input: &arguments {$filter: "city eq 'Oslo'", newest: true, "page[size]": 3}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 90, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 31}
  converse:
    output:
      message:
        role: assistant
        content: [{toolUse: {toolUseId: tooluse_Hq6cVn2LsXe9TbWd, name: list_orders, input: *arguments}}]
    stopReason: tool_use
    usage: {inputTokens: 90, outputTokens: 31, totalTokens: 121}
    metrics: {latencyMs: 530}
stream:
  messages:
    - {type: message_start, message: {id: msg_01Kd3vQ8mYt5RzPwa7, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 90, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01Hq6cVn2LsXe9TbWd, name: list_orders, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: &first '{"$filter":"city eq '}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: &second '''Oslo''","newest":true,"page[size]":3}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 90, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 31}}
    - {type: message_stop}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: tooluse_Hq6cVn2LsXe9TbWd, name: list_orders}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: *first}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: *second}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 90, outputTokens: 31, totalTokens: 121}, metrics: {latencyMs: 530}}}
