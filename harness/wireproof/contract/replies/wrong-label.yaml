# A whole answer with a label that the schema lacks.
state: completed
raw_stop: {by_format: {chat: stop, responses: completed, messages: end_turn, gemini: STOP, interactions: completed, converse: end_turn}}
text: &text '{"label": "legal"}'
body:
  by_format:
    chat:
      choices: [{index: 0, message: {role: assistant, content: *text}, finish_reason: stop}]
    responses:
      output:
        - type: message
          id: msg_1
          role: assistant
          status: completed
          content: [{type: output_text, text: *text, annotations: []}]
    messages:
      content: [{type: text, text: *text}]
      stop_reason: end_turn
    gemini:
      candidates: [{index: 0, content: {role: model, parts: [{text: *text}]}, finishReason: STOP}]
    interactions:
      status: completed
      steps: [{type: model_output, content: [{type: text, text: *text}]}]
    converse:
      output: {message: {role: assistant, content: [{text: *text}]}}
      stopReason: end_turn
