# A signed call whose signature and arguments arrive in pieces.
state: awaiting_tools
raw_stop:
  by_format: {chat: tool_calls, responses: completed, messages: tool_use, gemini: STOP, interactions: requires_action, converse: tool_use}
calls: [{name: find_invoice, arguments: {number: INV-204}}]
usage: {input: 100, output: 20}
events:
  by_format:
    chat:
      - &chunk
        id: chatcmpl-first
        object: chat.completion.chunk
        created: 1772366400
        model: served-2026-02-01
        choices:
          - index: 0
            finish_reason: null
            delta:
              role: assistant
              tool_calls: [{index: 0, id: call_a1, type: function, function: {name: find_invoice, arguments: '{"num'}}]
      - <<: *chunk
        choices:
          - {index: 0, finish_reason: null, delta: {tool_calls: [{index: 0, function: {arguments: 'ber": "INV-204"}'}}]}}
      - {<<: *chunk, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
      - {<<: *chunk, choices: [], usage: {prompt_tokens: 100, completion_tokens: 20, total_tokens: 120}}
      - "[DONE]"
    responses:
      - type: response.created
        sequence_number: 0
        response: &response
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
        item: {type: reasoning, id: rs_1, summary: []}
      - type: response.output_item.done
        sequence_number: 2
        output_index: 0
        item: &thought {type: reasoning, id: rs_1, summary: [], encrypted_content: Z3B0LXNpZ25lZA==}
      - type: response.output_item.added
        sequence_number: 3
        output_index: 1
        item: &begun
          {type: function_call, id: fc_1, status: in_progress, call_id: call_a1, name: find_invoice, arguments: ""}
      - type: response.function_call_arguments.delta
        sequence_number: 4
        output_index: 1
        item_id: fc_1
        delta: &arguments '{"number": "INV-204"}'
      - type: response.function_call_arguments.done
        sequence_number: 5
        output_index: 1
        item_id: fc_1
        name: find_invoice
        arguments: *arguments
      - type: response.output_item.done
        sequence_number: 6
        output_index: 1
        item: &call {<<: *begun, status: completed, arguments: *arguments}
      - type: response.completed
        sequence_number: 7
        response:
          <<: *response
          status: completed
          output: [*thought, *call]
          usage:
            input_tokens: 100
            output_tokens: 20
            total_tokens: 120
            input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
            output_tokens_details: {reasoning_tokens: 12}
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
      - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
      - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "Look it "}}
      - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: up.}}
      - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: Y2xhdWRlLXNpZ25lZA==}}
      - {type: content_block_stop, index: 0}
      - type: content_block_start
        index: 1
        content_block: {type: tool_use, id: toolu_a1, name: find_invoice, input: {}}
      - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"num'}}
      - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: 'ber": "INV-204"}'}}
      - {type: content_block_stop, index: 1}
      - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {output_tokens: 20}}
      - {type: message_stop}
    gemini:
      - responseId: first
        modelVersion: served-2026-02-01
        candidates:
          - index: 0
            content:
              role: model
              parts:
                - functionCall: {id: call_a1, name: find_invoice, args: {number: INV-204}}
                  thoughtSignature: Z2VtaW5pLXNpZ25lZA==
      - responseId: first
        modelVersion: served-2026-02-01
        candidates: [{index: 0, finishReason: STOP}]
        usageMetadata: {promptTokenCount: 100, candidatesTokenCount: 8, thoughtsTokenCount: 12, totalTokenCount: 120}
    interactions:
      - event_type: interaction.created
        interaction: {id: v1_first, model: served-2026-02-01, status: in_progress}
      - {event_type: step.start, index: 0, step: {type: thought}}
      - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: Z2VtaW5pLXNpZ25lZA==}}
      - {event_type: step.stop, index: 0}
      - {event_type: step.start, index: 1, step: {type: function_call, id: call_a1, name: find_invoice, arguments: {}}}
      - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"num'}}
      - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: 'ber": "INV-204"}'}}
      - {event_type: step.stop, index: 1}
      - event_type: interaction.completed
        interaction:
          id: v1_first
          model: served-2026-02-01
          status: requires_action
          usage: {total_input_tokens: 100, total_output_tokens: 8, total_thought_tokens: 12, total_tokens: 120}
      - "[DONE]"
    converse:
      - {messageStart: {role: assistant}}
      - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: "Look it "}}}}
      - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: up.}}}}
      - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: Y2xhdWRlLXNpZ25lZA==}}}}
      - {contentBlockStop: {contentBlockIndex: 0}}
      - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: tooluse_a1, name: find_invoice}}}}
      - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"num'}}}}
      - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: 'ber": "INV-204"}'}}}}
      - {contentBlockStop: {contentBlockIndex: 1}}
      - {messageStop: {stopReason: tool_use}}
      - {metadata: {usage: {inputTokens: 100, outputTokens: 20, totalTokens: 120}, metrics: {latencyMs: 412}}}
