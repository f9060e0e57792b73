tier: extended
why: OpenAI ends a spoken answer with its time of expiry, and no finish reason.
source: The providers' SDK types.
about: [stop.state]
variations: none
phases: [response]
departs: [chat.schema]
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
          audio:
            id: audio_7Qx
            data: UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA=
            transcript: Mild.
            expires_at: 1790003600
        finish_reason: null
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
