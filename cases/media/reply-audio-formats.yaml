tier: extended
why: A Chat reply does not name the format of its audio, so only the bytes can tell.
source: The providers' SDK types.
phases: [response]
clients: [gemini]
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
          audio: {id: audio_0, data: SUQzBAAAAAAAAA==, expires_at: 1790003600, transcript: Mild.}
        finish_reason: stop
      - index: 1
        message:
          role: assistant
          content: null
          audio: {id: audio_1, data: //NExAAA, expires_at: 1790003600, transcript: Mild.}
        finish_reason: stop
      - index: 2
        message:
          role: assistant
          content: null
          audio: {id: audio_2, data: ZkxhQwAAACIA, expires_at: 1790003600, transcript: Mild.}
        finish_reason: stop
      - index: 3
        message:
          role: assistant
          content: null
          audio: {id: audio_3, data: T2dnUwACAAAA, expires_at: 1790003600, transcript: Mild.}
        finish_reason: stop
      - index: 4
        message:
          role: assistant
          content: null
          audio: {id: audio_4, data: AAABAAIA, expires_at: 1790003600, transcript: Mild.}
        finish_reason: stop
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
