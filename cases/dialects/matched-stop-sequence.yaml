tier: extended
why: vLLM names the stop sequence that matched, and a Messages client is to be told of it.
source: '`stop_reason` in vLLM''s Chat Completions protocol.'
about: [text, stop]
phases: [response, stream]
variations: every
models: {chat: qwen3}
request:
  chat:
    messages: [{role: user, content: Count to five.}]
    stop: [FIN]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Count to five.}]
    stop_sequences: [FIN]
  gemini:
    contents: [{role: user, parts: [{text: Count to five.}]}]
    generationConfig: {stopSequences: [FIN]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Count to five.}]}]
    generation_config: {stop_sequences: [FIN]}
  converse:
    messages: [{role: user, content: [{text: Count to five.}]}]
    inferenceConfig: {stopSequences: [FIN]}
response:
  chat:
    id: chatcmpl-Zk3vQ8pLw2Xn7R
    object: chat.completion
    created: 1790000000
    model: qwen3
    choices:
      - index: 0
        message: {role: assistant, content: '1, 2, 3, 4, 5. '}
        logprobs: null
        finish_reason: stop
        stop_reason: FIN
    usage: {prompt_tokens: 31, completion_tokens: 9, total_tokens: 40}
stream:
  chat:
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {role: assistant, content: '1, 2, 3, 4, 5. '}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {}, finish_reason: stop, stop_reason: FIN}]}
    - '[DONE]'
