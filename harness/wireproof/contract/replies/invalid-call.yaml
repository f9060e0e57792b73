# A call whose arguments break the function's schema: `number` is to be text.
state: awaiting_tools
calls: [{name: find_invoice, arguments: &arguments {number: 204}}]
arguments_valid: false
body:
  by_format:
    chat:
      choices:
        - index: 0
          finish_reason: tool_calls
          message:
            role: assistant
            content: null
            tool_calls: [{id: call_a1, type: function, function: {name: find_invoice, arguments: '{"number": 204}'}}]
    responses:
      output:
        - {type: function_call, id: fc_1, status: completed, call_id: call_a1, name: find_invoice, arguments: '{"number": 204}'}
    messages:
      content: [{type: tool_use, id: toolu_a1, name: find_invoice, input: *arguments}]
      stop_reason: tool_use
    gemini:
      candidates:
        - index: 0
          finishReason: STOP
          content:
            role: model
            parts: [{functionCall: {name: find_invoice, args: *arguments}, thoughtSignature: Z2VtaW5pLXNpZ25lZA==}]
    interactions:
      status: requires_action
      steps:
        - {type: thought, signature: Z2VtaW5pLXNpZ25lZA==}
        - {type: function_call, id: call_a1, name: find_invoice, arguments: *arguments}
    converse:
      output: {message: {role: assistant, content: [{toolUse: {toolUseId: tooluse_a1, name: find_invoice, input: *arguments}}]}}
      stopReason: tool_use
