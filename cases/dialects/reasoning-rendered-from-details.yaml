tier: extended
why: OpenRouter's plain reasoning may be a rendering of its details, and must not arrive twice.
source: OpenRouter's additions to Chat.
variations: none
phases: [response]
about: [text]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices:
      - index: 0
        message:
          role: assistant
          content: Mild.
          reasoning: "Look it up.\n\nThen answer."
          reasoning_details:
            - {type: reasoning.summary, summary: Look it up., index: 0}
            - {type: reasoning.summary, summary: Then answer., index: 1}
        finish_reason: stop
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
