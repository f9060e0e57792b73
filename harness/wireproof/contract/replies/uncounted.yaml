# A whole answer whose usage has no count of the output, as some hosts give it.
state: completed
text: &text The invoice is being corrected.
usage: {input: 100, output: null}
body:
  by_format:
    chat:
      choices: [{index: 0, message: {role: assistant, content: *text}, finish_reason: stop}]
      usage: {prompt_tokens: 100}
    responses:
      output:
        - type: message
          id: msg_uncounted
          role: assistant
          status: completed
          content: [{type: output_text, text: *text, annotations: []}]
      usage: {input_tokens: 100}
    messages:
      content: [{type: text, text: *text}]
      stop_reason: end_turn
      usage: {input_tokens: 100}
    gemini:
      candidates: [{index: 0, content: {role: model, parts: [{text: *text}]}, finishReason: STOP}]
      usageMetadata: {promptTokenCount: 100}
    interactions:
      status: completed
      steps: [{type: model_output, content: [{type: text, text: *text}]}]
      usage: {total_input_tokens: 100}
    converse:
      output: {message: {role: assistant, content: [{text: *text}]}}
      stopReason: end_turn
      usage: {inputTokens: 100}
