tier: extended
why: Providers add types of event without a new version, and tell clients to pass over them.
source: Anthropic's guide to streaming.
about: [text]
variations: none
stream:
  messages:
    - {type: message_start, message: {id: msg_017Qx, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 28, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: progress}
    - {type: ping}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Mild.}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 28, output_tokens: 9}}
    - {type: message_stop}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_7Qx, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: interaction.progress}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Mild.}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_7Qx, object: interaction, model: gemini-3.1-flash-lite, status: completed}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {messageProgress: {}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Mild.}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}, metrics: {latencyMs: 412}}}
