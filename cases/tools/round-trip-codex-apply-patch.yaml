tier: extended
why: Codex edits files only through a custom tool, whose patch must arrive as raw text and be replayed in the next turn.
source: https://github.com/looplj/axonhub/issues/860
about: [tool.call]
faults: [custom-tool-lost]
tags: [codex]
clients: [responses]
next_turn: {echo: standard}
phases: [stream]
request:
  responses:
    input:
      - type: message
        role: developer
        content: [{type: input_text, text: You may write inside the workspace.}]
      - {type: message, role: user, content: [{type: input_text, text: Make the greeting friendlier.}]}
    instructions: You are a coding agent in a terminal.
    reasoning: {effort: low, summary: auto}
    store: false
    include: [reasoning.encrypted_content]
    tools:
      - type: function
        name: exec_command
        description: Run a shell command.
        strict: false
        parameters:
          type: object
          properties: {cmd: {type: string}}
          required: [cmd]
          additionalProperties: false
      - type: custom
        name: apply_patch
        description: Edit files with a patch.
        format:
          type: grammar
          syntax: lark
          definition: "start: \"*** Begin Patch\\n\" LINE+ \"*** End Patch\\n\"\nLINE: /[^\\n]*\\n/\n"
    tool_choice: auto
    parallel_tool_calls: true
    prompt_cache_key: workspace-1
stream:
  chat:
    - {id: chatcmpl-xxYP217tSANf6j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_IIa59GqU6yHJ50wl, type: custom, custom: {name: apply_patch, input: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-xxYP217tSANf6j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, custom: {input: "*** Begin Patch\n*** Update File: greet.py\n@@"}}]}, finish_reason: null}]}
    - {id: chatcmpl-xxYP217tSANf6j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, custom: {input: "\n-print(\"Hi\")\n+print(\"Hello!\")\n*** End Patch\n"}}]}, finish_reason: null}]}
    - {id: chatcmpl-xxYP217tSANf6j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-xxYP217tSANf6j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 93, completion_tokens: 32, total_tokens: 125}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_c7160fdb5eed48035fea3cfd, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_c7160fdb5eed48035fea3cfd, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_2086b9f46a94eb21c9e74c25, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_2086b9f46a94eb21c9e74c25, type: reasoning, summary: [], encrypted_content: "gAAAAABqLEaV-PRkW_Vh_i4uOL5z5NTMBaMZSGmkpOjKzKRbth67TMgkgH9Oanj9rI10sDGdUcs9wZkNk3RCUk8oZU82sq2zrg=="}, sequence_number: 3}
    - {type: response.output_item.added, output_index: 1, item: {id: ctc_c7b4257be2b912603ab628e0, type: custom_tool_call, status: in_progress, call_id: call_x7QleK5EmA6tijgO, name: apply_patch, input: ""}, sequence_number: 4}
    - {type: response.custom_tool_call_input.delta, item_id: ctc_c7b4257be2b912603ab628e0, output_index: 1, delta: "*** Begin Patch\n*** Update File: greet.py\n@@", sequence_number: 5}
    - {type: response.custom_tool_call_input.delta, item_id: ctc_c7b4257be2b912603ab628e0, output_index: 1, delta: "\n-print(\"Hi\")\n+print(\"Hello!\")\n*** End Patch\n", sequence_number: 6}
    - {type: response.custom_tool_call_input.done, item_id: ctc_c7b4257be2b912603ab628e0, output_index: 1, input: "*** Begin Patch\n*** Update File: greet.py\n@@\n-print(\"Hi\")\n+print(\"Hello!\")\n*** End Patch\n", sequence_number: 7}
    - {type: response.output_item.done, output_index: 1, item: {id: ctc_c7b4257be2b912603ab628e0, type: custom_tool_call, status: completed, call_id: call_x7QleK5EmA6tijgO, name: apply_patch, input: "*** Begin Patch\n*** Update File: greet.py\n@@\n-print(\"Hi\")\n+print(\"Hello!\")\n*** End Patch\n"}, sequence_number: 8}
    - {type: response.completed, response: {id: resp_c7160fdb5eed48035fea3cfd, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_2086b9f46a94eb21c9e74c25, type: reasoning, summary: [], encrypted_content: "gAAAAABqLEaV-PRkW_Vh_i4uOL5z5NTMBaMZSGmkpOjKzKRbth67TMgkgH9Oanj9rI10sDGdUcs9wZkNk3RCUk8oZU82sq2zrg=="}, {id: ctc_c7b4257be2b912603ab628e0, type: custom_tool_call, status: completed, call_id: call_x7QleK5EmA6tijgO, name: apply_patch, input: "*** Begin Patch\n*** Update File: greet.py\n@@\n-print(\"Hi\")\n+print(\"Hello!\")\n*** End Patch\n"}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 93, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 48, output_tokens_details: {reasoning_tokens: 16}, total_tokens: 141}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01xxYP217tSANf6jz9, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 93, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQKg+g1zOWZJa7RTAV9BsXevWDLV/1kke/QyC6SvhiYqqB5Z5q1LvM3qSwVIZwakdimpOjAFoccpyz+56EUTaxJIvIplg=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01x7QleK5EmA6tijgO, name: apply_patch, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"input":"*** Begin Patch\n*** Update File: greet.py\n@'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '@\n-print(\"Hi\")\n+print(\"Hello!\")\n*** End Patch\n"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 93, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 53, output_tokens_details: {thinking_tokens: 16}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: apply_patch, args: {input: "*** Begin Patch\n*** Update File: greet.py\n@@\n-print(\"Hi\")\n+print(\"Hello!\")\n*** End Patch\n"}}, thoughtSignature: "CkQBLjPRW1dHJRQ0TpSlbGeI1H1M4VThiT7ltXjM8Fm7ewR6U1fZh9Y5J/1Q+kUZYzY/Km/oNiUgnXjqbQtfZWMtBvCT7A=="}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 93, candidatesTokenCount: 37, thoughtsTokenCount: 16, totalTokenCount: 146}, modelVersion: gemini-3.1-flash-lite, responseId: xxYP217tSANf6jz9}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_xxYP217tSANf6jz93QaoJSGS, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_xxYP217tSANf6jz93QaoJSGS, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBYhXvY/lU9f+DyN2ydIAJ6vov57SjQAOqv9gFLMQuQX9NDRyTEna6XyPtJ08sP1C+XFwQxzcZKNScMSzKPaQo0Sor2A=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: x7qlek5e, name: apply_patch, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"input":"*** Begin Patch\n*** Update File: greet.py\n@'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '@\n-print(\"Hi\")\n+print(\"Hello!\")\n*** End Patch\n"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_xxYP217tSANf6jz93QaoJSGS, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 93, total_cached_tokens: 0, total_output_tokens: 37, total_thought_tokens: 16, total_tool_use_tokens: 0, total_tokens: 146}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQKg+g1zOWZJa7RTAV9BsXevWDLV/1kke/QyC6SvhiYqqB5Z5q1LvM3qSwVIZwakdimpOjAFoccpyz+56EUTaxJIvIplg==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01x7QleK5EmA6tijgO, name: apply_patch}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"input\":\"*** Begin Patch\\n*** Update File: greet.py\\n@"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "@\\n-print(\\\"Hi\\\")\\n+print(\\\"Hello!\\\")\\n*** End Patch\\n\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 93, outputTokens: 53, totalTokens: 146}, metrics: {latencyMs: 412}}}
