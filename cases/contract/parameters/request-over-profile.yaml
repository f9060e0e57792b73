why: A profile's parameters apply, and the request's own win.
profile: {parameters: {temperature: 0.5, stop: [END]}}
providers: [chat, messages, gemini, interactions]
turns:
  - {}
  - request: {generation: {temperature: 0, max_output_tokens: 300}}
