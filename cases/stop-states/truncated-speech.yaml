tier: extended
why: A spoken answer that meets the output limit has a time of expiry like any other, and is not complete.
source: OpenAI's SDK, which requires `ChatCompletionAudio.expires_at`.
about: [stop.state]
tags: [on-request]
variations: none
phases: [response]
models: {chat: gpt-audio}
response:
  chat:
    id: chatcmpl-7Qx
    object: chat.completion
    created: 1790000000
    model: gpt-audio
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          audio:
            id: audio_7Qx
            data: UklGRiwAAABXQVZFZm10IBAAAAABAAEAwF0AAIC7AAACABAAZGF0YQgAAAAAAAAQAAAA8A==
            expires_at: 1790003600
            transcript: It is
        finish_reason: length
    usage: {prompt_tokens: 14, completion_tokens: 30, total_tokens: 44}
