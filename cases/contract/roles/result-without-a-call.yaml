why: A tool's result that answers no call cannot be said, and is not turned into the user's words.
turns:
  - request:
      toolset_id: billing-2.0.0
      messages:
        - {role: user, content: My invoice is wrong.}
        - {role: tool, tool_call_id: call_7, content: Charged twice in March.}
    refusal: tool_result_mismatch
