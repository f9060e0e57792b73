tier: extended
why: A server's own stop sequence means nothing to a client that set another.
source: '`stop_reason` in vLLM''s Chat Completions protocol.'
phases: [response, stream]
variations: none
providers: [chat]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    stop_sequences: [FIN]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices:
      - index: 0
        message: {role: assistant, content: It is mild.}
        finish_reason: stop
        stop_reason: <|im_end|>
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
