# Reasoning under a signature, then a call. Only two formats have a stop reason for a call.
state: awaiting_tools
raw_stop:
  by_format: {chat: tool_calls, responses: completed, messages: tool_use, gemini: STOP, interactions: requires_action, converse: tool_use}
text: ""
calls: [{name: find_invoice, arguments: {number: INV-204}}]
body:
  by_format:
    chat:
      choices:
        - index: 0
          finish_reason: tool_calls
          message:
            role: assistant
            content: null
            tool_calls:
              - {id: call_a1, type: function, function: {name: find_invoice, arguments: '{"number": "INV-204"}'}}
    responses:
      output:
        - {type: reasoning, id: rs_1, summary: [], encrypted_content: Z3B0LXNpZ25lZA==}
        - type: function_call
          id: fc_1
          status: completed
          call_id: call_a1
          name: find_invoice
          arguments: '{"number": "INV-204"}'
    messages:
      content:
        - {type: thinking, thinking: "", signature: Y2xhdWRlLXNpZ25lZA==}
        - {type: redacted_thinking, data: cmVkYWN0ZWQ=}
        - {type: tool_use, id: toolu_a1, name: find_invoice, input: {number: INV-204}}
      stop_reason: tool_use
    gemini:
      candidates:
        - index: 0
          finishReason: STOP
          content:
            role: model
            parts:
              - {functionCall: {name: find_invoice, args: {number: INV-204}}, thoughtSignature: Z2VtaW5pLXNpZ25lZA==}
    interactions:
      status: requires_action
      steps:
        - {type: thought, signature: Z2VtaW5pLXNpZ25lZA==}
        - {type: function_call, id: call_a1, name: find_invoice, arguments: {number: INV-204}}
    converse:
      output:
        message:
          role: assistant
          content:
            - {reasoningContent: {reasoningText: {text: "", signature: Y2xhdWRlLXNpZ25lZA==}}}
            - {reasoningContent: {redactedContent: Y21Wa1lXTjBaV1E9}}
            - {toolUse: {toolUseId: tooluse_a1, name: find_invoice, input: {number: INV-204}}}
      stopReason: tool_use
