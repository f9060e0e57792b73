tier: extended
why: The provider runs this code, so the client has no function to answer with.
source: https://github.com/envoyproxy/ai-gateway/pull/2467
about: [hosted.tool]
faults: [hosted-tool-mishandled]
request:
  responses:
    input: [{role: user, content: Work out the 90th Fibonacci number.}]
    tools: [{type: code_interpreter, container: {type: auto}}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Work out the 90th Fibonacci number.}]
    tools: [{type: code_execution_20250825, name: code_execution}]
  gemini:
    contents: [{role: user, parts: [{text: Work out the 90th Fibonacci number.}]}]
    tools: [{codeExecution: {}}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: Work out the 90th Fibonacci number.}]}]
    tools: [{type: code_execution}]
