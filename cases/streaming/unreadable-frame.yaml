tier: extended
why: A frame whose payload is not JSON may hold the word that matters, so the reply must not end as a success.
source: botocore raises on such a frame.
about: [text, stop.state]
variations: none
departs: [converse.stream.not-json]
stream:
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Do}}}
    - '{"contentBlockIndex":0,"delta":{"text":" NOT'
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: ' delete'}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: ' it.'}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}, metrics: {latencyMs: 412}}}
