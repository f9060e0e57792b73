tier: extended
why: Claude Code reads and searches in parallel, and knows its tools only by their capitalised names.
source: https://github.com/diegosouzapw/OmniRoute/pull/9273
about: [text, tool.call, stop.state]
faults: [tool-name-not-round-tripped]
tags: [claude-code]
clients: [messages]
next_turn: {echo: everything}
phases: [stream]
request:
  messages:
    max_tokens: 16000
    messages:
      - role: user
        content: [{type: text, text: "Where is the port set?", cache_control: {type: ephemeral}}]
    tools:
      - name: Read
        description: Read a file.
        input_schema: {type: object, properties: {file_path: {type: string}}, required: [file_path]}
      - name: Grep
        description: Search files.
        input_schema: {type: object, properties: {pattern: {type: string}}, required: [pattern]}
    system: [{type: text, text: You are a coding agent in a terminal., cache_control: {type: ephemeral}}]
  converse:
    system: [{text: You are a coding agent in a terminal.}, {cachePoint: {type: default}}]
    messages: [{role: user, content: [{text: "Where is the port set?"}, {cachePoint: {type: default}}]}]
    inferenceConfig: {maxTokens: 16000}
    toolConfig:
      tools:
        - toolSpec:
            name: Read
            description: Read a file.
            inputSchema: {json: {type: object, properties: {file_path: {type: string}}, required: [file_path]}}
        - toolSpec:
            name: Grep
            description: Search files.
            inputSchema: {json: {type: object, properties: {pattern: {type: string}}, required: [pattern]}}
stream:
  chat:
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: I will look in both places.}, finish_reason: null}]}
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_zZOcOeMnOXl0ViZx, type: function, function: {name: Read, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"file_path":"/'}}]}, finish_reason: null}]}
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: 'app/config.py"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_q3guydJb3rBWuneL, type: function, function: {name: Grep, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"pattern":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '"PORT\\s*="}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-h7HM1LsBSbzUsD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 89, completion_tokens: 38, total_tokens: 127}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_87b1ccd4bb0149bcd4b037f1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_87b1ccd4bb0149bcd4b037f1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_106a147bb43bea69724707d5, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_106a147bb43bea69724707d5, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_106a147bb43bea69724707d5, output_index: 0, content_index: 0, delta: I will look in both places., logprobs: [], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_106a147bb43bea69724707d5, output_index: 0, content_index: 0, text: I will look in both places., logprobs: [], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_106a147bb43bea69724707d5, output_index: 0, content_index: 0, part: {type: output_text, text: I will look in both places., annotations: [], logprobs: []}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_106a147bb43bea69724707d5, type: message, status: completed, role: assistant, content: [{type: output_text, text: I will look in both places., annotations: [], logprobs: []}]}, sequence_number: 7}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_cd939c39e327397974562fff, type: function_call, status: in_progress, call_id: call_zZOcOeMnOXl0ViZx, name: Read, arguments: ""}, sequence_number: 8}
    - {type: response.function_call_arguments.delta, item_id: fc_cd939c39e327397974562fff, output_index: 1, delta: '{"file_path":"/', sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_cd939c39e327397974562fff, output_index: 1, delta: 'app/config.py"}', sequence_number: 10}
    - {type: response.function_call_arguments.done, item_id: fc_cd939c39e327397974562fff, output_index: 1, arguments: '{"file_path":"/app/config.py"}', sequence_number: 11}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_cd939c39e327397974562fff, type: function_call, status: completed, call_id: call_zZOcOeMnOXl0ViZx, name: Read, arguments: '{"file_path":"/app/config.py"}'}, sequence_number: 12}
    - {type: response.output_item.added, output_index: 2, item: {id: fc_ab782ec9d25bdeb056ba778b, type: function_call, status: in_progress, call_id: call_q3guydJb3rBWuneL, name: Grep, arguments: ""}, sequence_number: 13}
    - {type: response.function_call_arguments.delta, item_id: fc_ab782ec9d25bdeb056ba778b, output_index: 2, delta: '{"pattern":', sequence_number: 14}
    - {type: response.function_call_arguments.delta, item_id: fc_ab782ec9d25bdeb056ba778b, output_index: 2, delta: '"PORT\\s*="}', sequence_number: 15}
    - {type: response.function_call_arguments.done, item_id: fc_ab782ec9d25bdeb056ba778b, output_index: 2, arguments: '{"pattern":"PORT\\s*="}', sequence_number: 16}
    - {type: response.output_item.done, output_index: 2, item: {id: fc_ab782ec9d25bdeb056ba778b, type: function_call, status: completed, call_id: call_q3guydJb3rBWuneL, name: Grep, arguments: '{"pattern":"PORT\\s*="}'}, sequence_number: 17}
    - {type: response.completed, response: {id: resp_87b1ccd4bb0149bcd4b037f1, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_106a147bb43bea69724707d5, type: message, status: completed, role: assistant, content: [{type: output_text, text: I will look in both places., annotations: [], logprobs: []}]}, {id: fc_cd939c39e327397974562fff, type: function_call, status: completed, call_id: call_zZOcOeMnOXl0ViZx, name: Read, arguments: '{"file_path":"/app/config.py"}'}, {id: fc_ab782ec9d25bdeb056ba778b, type: function_call, status: completed, call_id: call_q3guydJb3rBWuneL, name: Grep, arguments: '{"pattern":"PORT\\s*="}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 89, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 38, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 127}}, sequence_number: 18}
  messages:
    - {type: message_start, message: {id: msg_01h7HM1LsBSbzUsDfx, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 89, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: I will look in both places.}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01zZOcOeMnOXl0ViZx, name: Read, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"file_path":"/'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: 'app/config.py"}'}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: tool_use, id: toolu_01q3guydJb3rBWuneL, name: Grep, input: {}}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"pattern":'}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '"PORT\\s*="}'}}
    - {type: content_block_stop, index: 2}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 89, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 38}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: I will look in both places.}]}, index: 0}], usageMetadata: {promptTokenCount: 89, totalTokenCount: 89}, modelVersion: gemini-3.1-flash-lite, responseId: h7HM1LsBSbzUsDfx}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: Read, args: {file_path: "/app/config.py"}}}]}, index: 0}], usageMetadata: {promptTokenCount: 89, totalTokenCount: 89}, modelVersion: gemini-3.1-flash-lite, responseId: h7HM1LsBSbzUsDfx}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: Grep, args: {pattern: "PORT\\s*="}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 89, candidatesTokenCount: 38, totalTokenCount: 127}, modelVersion: gemini-3.1-flash-lite, responseId: h7HM1LsBSbzUsDfx}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_h7HM1LsBSbzUsDfxfC1JkUef, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_h7HM1LsBSbzUsDfxfC1JkUef, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: I will look in both places.}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: zzocoemn, name: Read, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"file_path":"/'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: 'app/config.py"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: step.start, index: 2, step: {type: function_call, id: q3guydjb, name: Grep, arguments: {}}}
    - {event_type: step.delta, index: 2, delta: {type: arguments_delta, arguments: '{"pattern":'}}
    - {event_type: step.delta, index: 2, delta: {type: arguments_delta, arguments: '"PORT\\s*="}'}}
    - {event_type: step.stop, index: 2}
    - {event_type: interaction.completed, interaction: {id: v1_h7HM1LsBSbzUsDfxfC1JkUef, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 89, total_cached_tokens: 0, total_output_tokens: 38, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 127}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: I will look in both places.}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01zZOcOeMnOXl0ViZx, name: Read}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"file_path\":\"/"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "app/config.py\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {toolUseId: toolu_01q3guydJb3rBWuneL, name: Grep}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "{\"pattern\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "\"PORT\\\\s*=\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 2}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 89, outputTokens: 38, totalTokens: 127}, metrics: {latencyMs: 412}}}
