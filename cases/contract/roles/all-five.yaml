why: System, developer, user, assistant and tool each keep their authority and their order.
turns:
  - request:
      toolset_id: billing-2.0.0
      messages:
        - {role: system, content: Never promise a refund.}
        - {role: developer, content: Answer in one line.}
        - {role: user, content: My invoice is wrong.}
        - role: assistant
          content: I will look it up.
          tool_calls: [{id: call_7, name: find_invoice, arguments: {number: INV-204}}]
        - {role: tool, tool_call_id: call_7, content: Charged twice in March.}
        - {role: assistant, content: You were charged twice.}
        - {role: user, content: Please put that right.}
