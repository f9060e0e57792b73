tier: extended
why: A spoken answer has no text content, so dropping its audio leaves an empty reply.
source: The providers' SDK types.
about: [media, transcript]
models: {chat: gpt-audio}
response:
  chat:
    id: chatcmpl-df5PD2JeKwLnCA
    object: chat.completion
    created: 1790000000
    model: gpt-audio
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          refusal: null
          audio:
            id: audio_75fe4f0f625e2b02e7080890
            data: UklGRiwAAABXQVZFZm10IBAAAAABAAEAwF0AAIC7AAACABAAZGF0YQgAAAAAAAAQAAAA8A==
            expires_at: 1790003600
            transcript: Hello.
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 14, completion_tokens: 30, total_tokens: 44}
