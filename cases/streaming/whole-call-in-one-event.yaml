tier: extended
why: Some servers send a call's name and all its arguments in the event that opens it.
source: https://github.com/BerriAI/litellm/issues/25561
about: [tool.call, stop.state]
faults: [first-delta-dropped]
stream:
  chat:
    - {id: chatcmpl-XtTtHnvguVFaG4, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_gELkq3LbIdHLA7qt, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-XtTtHnvguVFaG4, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-XtTtHnvguVFaG4, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 88, completion_tokens: 13, total_tokens: 101}}
    - "[DONE]"
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 88, candidatesTokenCount: 13, totalTokenCount: 101}, modelVersion: gemini-3.1-flash-lite, responseId: XtTtHnvguVFaG4Nz}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_XtTtHnvguVFaG4Nz9f7zJDX9, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_XtTtHnvguVFaG4Nz9f7zJDX9, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: gelkq3lb, name: get_weather, arguments: {city: Oslo}}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_XtTtHnvguVFaG4Nz9f7zJDX9, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 88, total_cached_tokens: 0, total_output_tokens: 13, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 101}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: tooluse_k3ZQ8d1XRm, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"city\": \"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 88, outputTokens: 13, totalTokens: 101}, metrics: {latencyMs: 412}}}
