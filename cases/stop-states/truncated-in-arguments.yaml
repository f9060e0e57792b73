tier: extended
why: A call cut off by the output limit must not be offered as one that is ready to run.
source: https://github.com/BerriAI/litellm/pull/37710
about: [stop.state]
faults: [truncation-as-completion]
response:
  chat:
    id: chatcmpl-uQpfC5uXAmaqSE
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          refusal: null
          tool_calls:
            - id: call_zmggZntA8U3SSmSP
              type: function
              function: {name: write_file, arguments: '{"path":"notes.txt","text":"Dear'}
        logprobs: null
        finish_reason: length
    usage: {prompt_tokens: 81, completion_tokens: 18, total_tokens: 99}
  responses:
    id: resp_bbf4297c2e6e5c099aa92138
    object: response
    created_at: 1790000000
    status: incomplete
    model: gpt-5.4
    output:
      - id: fc_ce6820667b40f14dd24a648f
        type: function_call
        status: incomplete
        call_id: call_zmggZntA8U3SSmSP
        name: write_file
        arguments: '{"path":"notes.txt","text":"Dear'
    error: null
    incomplete_details: {reason: max_output_tokens}
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage:
      input_tokens: 81
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 18
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 99
  messages:
    id: msg_01uQpfC5uXAmaqSE41
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: tool_use, id: toolu_01zmggZntA8U3SSmSP, name: write_file, input: {path: notes.txt}}]
    stop_reason: max_tokens
    stop_sequence: null
    usage: {input_tokens: 81, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 18}
  converse:
    output:
      message:
        role: assistant
        content: [{toolUse: {toolUseId: toolu_01zmggZntA8U3SSmSP, name: write_file, input: {path: notes.txt}}}]
    stopReason: max_tokens
    usage: {inputTokens: 81, outputTokens: 18, totalTokens: 99}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-uQpfC5uXAmaqSE, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_zmggZntA8U3SSmSP, type: function, function: {name: write_file, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-uQpfC5uXAmaqSE, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"path":"notes.t'}}]}, finish_reason: null}]}
    - {id: chatcmpl-uQpfC5uXAmaqSE, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: 'xt","text":"Dear'}}]}, finish_reason: null}]}
    - {id: chatcmpl-uQpfC5uXAmaqSE, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: length}]}
    - {id: chatcmpl-uQpfC5uXAmaqSE, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 81, completion_tokens: 18, total_tokens: 99}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_bbf4297c2e6e5c099aa92138, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_bbf4297c2e6e5c099aa92138, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_ce6820667b40f14dd24a648f, type: function_call, status: in_progress, call_id: call_zmggZntA8U3SSmSP, name: write_file, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_ce6820667b40f14dd24a648f, output_index: 0, delta: '{"path":"notes.t', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_ce6820667b40f14dd24a648f, output_index: 0, delta: 'xt","text":"Dear', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_ce6820667b40f14dd24a648f, output_index: 0, arguments: '{"path":"notes.txt","text":"Dear', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_ce6820667b40f14dd24a648f, type: function_call, status: incomplete, call_id: call_zmggZntA8U3SSmSP, name: write_file, arguments: '{"path":"notes.txt","text":"Dear'}, sequence_number: 6}
    - {type: response.incomplete, response: {id: resp_bbf4297c2e6e5c099aa92138, object: response, created_at: 1790000000, status: incomplete, model: gpt-5.4, output: [{id: fc_ce6820667b40f14dd24a648f, type: function_call, status: incomplete, call_id: call_zmggZntA8U3SSmSP, name: write_file, arguments: '{"path":"notes.txt","text":"Dear'}], error: null, incomplete_details: {reason: max_output_tokens}, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 81, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 18, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 99}}, sequence_number: 7}
  messages:
    - {type: message_start, message: {id: msg_01uQpfC5uXAmaqSE41, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 81, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01zmggZntA8U3SSmSP, name: write_file, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"path":"notes.txt",'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '"text":"Dear'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 81, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 18}}
    - {type: message_stop}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01zmggZntA8U3SSmSP, name: write_file}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"path\":\"notes.txt\","}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "\"text\":\"Dear"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: max_tokens}}
    - {metadata: {usage: {inputTokens: 81, outputTokens: 18, totalTokens: 99}, metrics: {latencyMs: 412}}}
