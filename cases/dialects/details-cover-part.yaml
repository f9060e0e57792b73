tier: extended
why: The details may hold only a part of the plain reasoning.
source: OpenRouter's additions to Chat.
phases: [response]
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
          content: Overcast.
          reasoning: Look up. The sky is grey. Say so.
          reasoning_details:
            - {type: reasoning.text, text: "", index: 0}
            - {type: reasoning.text, text: The sky is grey., index: 0, signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
        finish_reason: stop
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
