# The output limit was reached, although the text happens to fit the schema.
state: truncated
raw_stop: {by_format: {chat: length, responses: max_output_tokens, messages: max_tokens, gemini: MAX_TOKENS, interactions: incomplete, converse: max_tokens}}
text: &text '{"label": "other"}'
body:
  by_format:
    chat:
      choices: [{index: 0, message: {role: assistant, content: *text}, finish_reason: length}]
    responses:
      status: incomplete
      incomplete_details: {reason: max_output_tokens}
      output:
        - type: message
          id: msg_1
          role: assistant
          status: incomplete
          content: [{type: output_text, text: *text, annotations: []}]
    messages:
      content: [{type: text, text: *text}]
      stop_reason: max_tokens
    gemini:
      candidates: [{index: 0, content: {role: model, parts: [{text: *text}]}, finishReason: MAX_TOKENS}]
    interactions:
      status: incomplete
      steps: [{type: model_output, content: [{type: text, text: *text}]}]
    converse:
      output: {message: {role: assistant, content: [{text: *text}]}}
      stopReason: max_tokens
