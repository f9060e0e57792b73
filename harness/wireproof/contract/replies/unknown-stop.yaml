# A stop reason that no provider has today, after text that fits the schema.
state: unknown
raw_stop: {by_format: {chat: moon_phase, responses: moon_phase, messages: moon_phase, gemini: MOON_PHASE, interactions: moon_phase, converse: moon_phase}}
text: &text '{"label": "other"}'
body:
  by_format:
    chat:
      choices: [{index: 0, message: {role: assistant, content: *text}, finish_reason: moon_phase}]
    responses:
      status: incomplete
      incomplete_details: {reason: moon_phase}
      output:
        - type: message
          id: msg_1
          role: assistant
          status: incomplete
          content: [{type: output_text, text: *text, annotations: []}]
    messages:
      content: [{type: text, text: *text}]
      stop_reason: moon_phase
    gemini:
      candidates: [{index: 0, content: {role: model, parts: [{text: *text}]}, finishReason: MOON_PHASE}]
    interactions:
      status: moon_phase
      steps: [{type: model_output, content: [{type: text, text: *text}]}]
    converse:
      output: {message: {role: assistant, content: [{text: *text}]}}
      stopReason: moon_phase
