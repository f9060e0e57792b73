# The model declines. OpenAI ends that with its ordinary stop.
state: refused
raw_stop: {by_format: {chat: stop, responses: completed, messages: refusal, gemini: SAFETY, interactions: safety, converse: guardrail_intervened}}
body:
  by_format:
    chat:
      choices:
        - {index: 0, message: {role: assistant, content: null, refusal: I cannot help with that.}, finish_reason: stop}
    responses:
      output:
        - type: message
          id: msg_1
          role: assistant
          status: completed
          content: [{type: refusal, refusal: I cannot help with that.}]
    messages:
      content: [{type: text, text: I cannot help with that.}]
      stop_reason: refusal
    gemini:
      candidates: [{index: 0, finishReason: SAFETY}]
    interactions:
      status: failed
      steps: []
      errors: [{code: safety, message: The response was blocked.}]
    converse:
      output: {message: {role: assistant, content: [{text: I cannot help with that.}]}}
      stopReason: guardrail_intervened
