tier: extended
why: A stream can fail before its first delta, and must not come out as an empty answer.
source: https://github.com/envoyproxy/ai-gateway/issues/2697
about: [stop.state, error.message]
faults: [stream-error-as-success]
stream:
  chat:
    - {error: {message: The model is overloaded. Try again later., type: server_error, param: null, code: null}}
  responses:
    - {type: response.created, response: {id: resp_cd23d54dddb347501f95b5c4, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_cd23d54dddb347501f95b5c4, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: error, code: server_error, message: The model is overloaded. Try again later., param: null, sequence_number: 2}
  messages:
    - {type: message_start, message: {id: msg_01zSPVTd2zR1AflbXE, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 19, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: error, error: {type: overloaded_error, message: The model is overloaded. Try again later.}}
  gemini:
    - {error: {code: 503, message: The model is overloaded. Try again later., status: UNAVAILABLE}}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_zSPVTd2zR1AflbXE8sRnnnNj, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_zSPVTd2zR1AflbXE8sRnnnNj, status: in_progress}
    - {event_type: error, error: {code: service_unavailable, message: The model is overloaded. Try again later.}}
  converse:
    - {messageStart: {role: assistant}}
    - {serviceUnavailableException: {message: The model is overloaded. Try again later.}}
