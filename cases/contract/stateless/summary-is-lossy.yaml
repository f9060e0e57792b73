why: A summary is the user's new input, and the conversation is marked as lossy from then on.
turns:
  - request:
      messages:
        - role: user
          content:
            - {type: summary, text: The customer was charged twice in March.}
            - {type: text, text: Where is my refund?}
    diagnostics: [lossy_summary]
    reply: prose
  - given: [snapshot]
    request: {messages: [{role: user, content: How long will it take?}]}
