why: A call that waits gets its result from the application. None is made up.
call: {request: {toolset_id: billing-2.0.0}}
turns:
  - reply: signed-call
  - given: [snapshot]
    request: {messages: [{role: user, content: Never mind that.}]}
    refusal: tool_result_mismatch
