tier: extended
why: Some hosts count reasoning apart from the output, and say no total that shows it.
source: xAI counts reasoning apart.
phases: [response]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: [{index: 0, message: {role: assistant, content: Mild.}, finish_reason: stop}]
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37, completion_tokens_details: {reasoning_tokens: 64}}
