tier: extended
why: Behind OpenRouter, Claude signs the text of its thought, so the detail must return with both.
source: OpenRouter's additions to Chat. In https://github.com/anomalyco/opencode/pull/19048 a trimmed text was refused.
about: [signature]
next_turn: {echo: everything}
variations: none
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
          content: null
          reasoning: "The clock will tell.\n"
          reasoning_details:
            - {type: reasoning.text, text: "The clock will tell.\n", signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBjbGF1ZGU=, format: anthropic-claude-v1, index: 0}
          tool_calls: [{id: call_1, type: function, function: {name: get_time, arguments: "{}"}}]
        finish_reason: tool_calls
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
