tier: extended
why: Mistral counts audio in the total alone.
source: Mistral's additions to Chat.
phases: [response]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: [{index: 0, message: {role: assistant, content: Mild.}, finish_reason: stop}]
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 412, prompt_audio_seconds: 3}
