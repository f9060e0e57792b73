tier: extended
why: OpenAI refuses an array without `items`, also where the argument itself has that name.
source: https://github.com/bnb-chain/bnbchain-mcp/issues/68
about: [tool.schema]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Pack my bag.}]
    tools: [{name: pack, input_schema: {type: object, properties: {items: {type: array}}}}]
  gemini:
    contents: [{role: user, parts: [{text: Pack my bag.}]}]
    tools: [{functionDeclarations: [{name: pack, parametersJsonSchema: {type: object, properties: {items: {type: array}}}}]}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: Pack my bag.}]}]
    tools: [{type: function, name: pack, parameters: {type: object, properties: {items: {type: array}}}}]
  converse:
    messages: [{role: user, content: [{text: Pack my bag.}]}]
    toolConfig:
      tools: [{toolSpec: {name: pack, inputSchema: {json: {type: object, properties: {items: {type: array}}}}}}]
