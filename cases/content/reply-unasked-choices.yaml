tier: extended
why: A host may give choices that nobody asked for, and they must not be mixed into one answer.
source: https://github.com/router-for-me/CLIProxyAPI/pull/3159
variations: none
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices:
      - index: 0
        message: {role: assistant, content: It is mild., reasoning_content: Look at the sky.}
        finish_reason: stop
      - index: 1
        message: {role: assistant, content: Expect rain., reasoning_content: Look at the clouds.}
        finish_reason: stop
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
