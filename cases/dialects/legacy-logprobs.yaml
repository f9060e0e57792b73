tier: extended
why: Some hosts list log probabilities in a shape of their own, and the answer must still arrive.
source: Together's and older vLLM's replies.
about: [text]
variations: none
departs: [chat.schema]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices:
      - index: 0
        message: {role: assistant, content: Mild}
        finish_reason: stop
        logprobs: {content: [{text: Mild, score: -0.25}]}
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
