# The connection closes after text that fits the schema, before the provider says that it has finished.
state: failed
error: stream_cut
retryable: true
events:
  by_format:
    chat:
      - id: chatcmpl-first
        object: chat.completion.chunk
        created: 1772366400
        model: served-2026-02-01
        choices: [{index: 0, finish_reason: null, delta: {role: assistant, content: &text '{"label": "other"}'}}]
    responses:
      - type: response.created
        sequence_number: 0
        response:
          id: resp_first
          object: response
          created_at: 1772366400
          model: served-2026-02-01
          status: in_progress
          parallel_tool_calls: true
          tool_choice: auto
          tools: []
          output: []
      - type: response.output_item.added
        sequence_number: 1
        output_index: 0
        item: {type: message, id: msg_1, role: assistant, status: in_progress, content: []}
      - type: response.content_part.added
        sequence_number: 2
        output_index: 0
        content_index: 0
        item_id: msg_1
        part: {type: output_text, text: "", annotations: []}
      - type: response.output_text.delta
        sequence_number: 3
        output_index: 0
        content_index: 0
        item_id: msg_1
        delta: *text
        logprobs: []
    messages:
      - type: message_start
        message:
          id: msg_first
          type: message
          role: assistant
          model: served-2026-02-01
          content: []
          stop_reason: null
          stop_sequence: null
          usage: {input_tokens: 100, output_tokens: 1}
      - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
      - {type: content_block_delta, index: 0, delta: {type: text_delta, text: *text}}
    gemini:
      - modelVersion: served-2026-02-01
        candidates: [{index: 0, content: {role: model, parts: [{text: *text}]}}]
    interactions:
      - event_type: interaction.created
        interaction: {id: v1_first, model: served-2026-02-01, status: in_progress}
      - {event_type: step.start, index: 0, step: {type: model_output}}
      - {event_type: step.delta, index: 0, delta: {type: text, text: *text}}
    converse:
      - {messageStart: {role: assistant}}
      - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: *text}}}
