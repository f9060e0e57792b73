tier: extended
why: Two names that agree in their first 64 characters need distinct aliases upstream, and the client must get its own name back.
source: https://github.com/cline/cline/pull/11885
about: [tool.call]
faults: [tool-name-not-round-tripped]
next_turn: {echo: standard}
phases: [response, stream]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "Find Ada's articles."}]
    tools:
      - name: mcp__customer_support_knowledge_base__search_published_articles_by_title
        description: Search by title.
        input_schema: {type: object, properties: {query: {type: string}}, required: [query]}
      - name: mcp__customer_support_knowledge_base__search_published_articles_by_author
        description: Search by author.
        input_schema: {type: object, properties: {query: {type: string}}, required: [query]}
  gemini:
    contents: [{role: user, parts: [{text: "Find Ada's articles."}]}]
    tools:
      - functionDeclarations:
          - name: mcp__customer_support_knowledge_base__search_published_articles_by_title
            description: Search by title.
            parametersJsonSchema: {type: object, properties: {query: {type: string}}, required: [query]}
          - name: mcp__customer_support_knowledge_base__search_published_articles_by_author
            description: Search by author.
            parametersJsonSchema: {type: object, properties: {query: {type: string}}, required: [query]}
response:
  chat:
    id: chatcmpl-lGrBUgrOXf0k4d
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
            - id: call_c1xfsfbOFPm42RtP
              type: function
              function:
                name: mcp__customer_support_knowledge_base__search_published_articles_by_author
                arguments: '{"query":"Ada"}'
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 82, completion_tokens: 13, total_tokens: 95}
  responses:
    id: resp_946ac1520ace5dfd24e1d6dd
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_735c5fb1f6ce14f9b8d91b4f
        type: function_call
        status: completed
        call_id: call_c1xfsfbOFPm42RtP
        name: mcp__customer_support_knowledge_base__search_published_articles_by_author
        arguments: '{"query":"Ada"}'
    error: null
    incomplete_details: null
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage:
      input_tokens: 82
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 13
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 95
  messages:
    id: msg_01lGrBUgrOXf0k4dbd
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: tool_use
        id: toolu_01c1xfsfbOFPm42RtP
        name: mcp__customer_support_knowledge_base__search_published_articles_by_author
        input: {query: Ada}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 82, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 13}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - functionCall:
                name: mcp__customer_support_knowledge_base__search_published_articles_by_author
                args: {query: Ada}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 82, candidatesTokenCount: 13, totalTokenCount: 95}
    modelVersion: gemini-3.1-flash-lite
    responseId: lGrBUgrOXf0k4dbd
  interactions:
    id: v1_lGrBUgrOXf0k4dbdNSNII1Aj
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 82
      total_cached_tokens: 0
      total_output_tokens: 13
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 95
    steps:
      - type: function_call
        id: c1xfsfbo
        name: mcp__customer_support_knowledge_base__search_published_articles_by_author
        arguments: {query: Ada}
stream:
  chat:
    - {id: chatcmpl-lGrBUgrOXf0k4d, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_c1xfsfbOFPm42RtP, type: function, function: {name: mcp__customer_support_knowledge_base__search_published_articles_by_author, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-lGrBUgrOXf0k4d, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"query'}}]}, finish_reason: null}]}
    - {id: chatcmpl-lGrBUgrOXf0k4d, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '":"Ada"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-lGrBUgrOXf0k4d, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-lGrBUgrOXf0k4d, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 82, completion_tokens: 13, total_tokens: 95}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_946ac1520ace5dfd24e1d6dd, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_946ac1520ace5dfd24e1d6dd, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_735c5fb1f6ce14f9b8d91b4f, type: function_call, status: in_progress, call_id: call_c1xfsfbOFPm42RtP, name: mcp__customer_support_knowledge_base__search_published_articles_by_author, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_735c5fb1f6ce14f9b8d91b4f, output_index: 0, delta: '{"query', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_735c5fb1f6ce14f9b8d91b4f, output_index: 0, delta: '":"Ada"}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_735c5fb1f6ce14f9b8d91b4f, output_index: 0, arguments: '{"query":"Ada"}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_735c5fb1f6ce14f9b8d91b4f, type: function_call, status: completed, call_id: call_c1xfsfbOFPm42RtP, name: mcp__customer_support_knowledge_base__search_published_articles_by_author, arguments: '{"query":"Ada"}'}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_946ac1520ace5dfd24e1d6dd, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_735c5fb1f6ce14f9b8d91b4f, type: function_call, status: completed, call_id: call_c1xfsfbOFPm42RtP, name: mcp__customer_support_knowledge_base__search_published_articles_by_author, arguments: '{"query":"Ada"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 82, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 13, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 95}}, sequence_number: 7}
  messages:
    - {type: message_start, message: {id: msg_01lGrBUgrOXf0k4dbd, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 82, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01c1xfsfbOFPm42RtP, name: mcp__customer_support_knowledge_base__search_published_articles_by_author, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '":"Ada"}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 82, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 13}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: mcp__customer_support_knowledge_base__search_published_articles_by_author, args: {query: Ada}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 82, candidatesTokenCount: 13, totalTokenCount: 95}, modelVersion: gemini-3.1-flash-lite, responseId: lGrBUgrOXf0k4dbd}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_lGrBUgrOXf0k4dbdNSNII1Aj, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_lGrBUgrOXf0k4dbdNSNII1Aj, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: c1xfsfbo, name: mcp__customer_support_knowledge_base__search_published_articles_by_author, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"query'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '":"Ada"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_lGrBUgrOXf0k4dbdNSNII1Aj, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 82, total_cached_tokens: 0, total_output_tokens: 13, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 95}}}
    - "[DONE]"
