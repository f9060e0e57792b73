tier: extended
why: A searched answer keeps its link to the source.
source: https://github.com/experientiallabs/experiential/pull/690
about: [text, citation]
variations: every
faults: [hosted-tool-turn-mangled]
models: {chat: gpt-4o-search-preview}
phases: [response, stream]
request:
  chat: {messages: [{role: user, content: "How long is the Sognefjord?"}], web_search_options: {}}
  responses: {input: [{role: user, content: "How long is the Sognefjord?"}], tools: [{type: web_search}]}
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "How long is the Sognefjord?"}]
    tools: [{type: web_search_20250305, name: web_search}]
  gemini:
    contents: [{role: user, parts: [{text: "How long is the Sognefjord?"}]}]
    tools: [{googleSearch: {}}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: "How long is the Sognefjord?"}]}]
    tools: [{type: google_search}]
response:
  chat:
    id: chatcmpl-lC30CLOX0tNHbk
    object: chat.completion
    created: 1790000000
    model: gpt-4o-search-preview
    choices:
      - index: 0
        message:
          role: assistant
          content: I looked it up. It is 205 km long.
          refusal: null
          annotations:
            - type: url_citation
              url_citation:
                start_index: 16
                end_index: 34
                url: https://example.com/fjords
                title: Fjords of Norway
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 22, completion_tokens: 10, total_tokens: 32}
  responses:
    id: resp_942df40be2ce5f4b4df876e4
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: ws_07d8fbdec17e0a07c54fe94e
        type: web_search_call
        status: completed
        action: {type: search, query: Sognefjord length, queries: [Sognefjord length]}
      - id: msg_cf6fd85fb9288adcde7765d1
        type: message
        status: completed
        role: assistant
        content:
          - type: output_text
            text: I looked it up. It is 205 km long.
            annotations:
              - type: url_citation
                start_index: 16
                end_index: 34
                url: https://example.com/fjords
                title: Fjords of Norway
            logprobs: []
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
      input_tokens: 22
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 10
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 32
  messages:
    id: msg_01lC30CLOX0tNHbk7F
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: server_tool_use
        id: srvtoolu_01B9j73sFCgfFTlOk1
        name: web_search
        input: {query: Sognefjord length}
      - type: web_search_tool_result
        tool_use_id: srvtoolu_01B9j73sFCgfFTlOk1
        content:
          - type: web_search_result
            url: https://example.com/fjords
            title: Fjords of Norway
            encrypted_content: EkQKiYIJQNYLKJxayQV+C5u/PjGyxv0xD1izNFKbtnTicaq57X4+PhywwAx0QxpY+ScDuqr2q8gnbnn38fRq94sOjmbTOg==
            page_age: null
      - {type: text, text: "I looked it up. "}
      - type: text
        text: It is 205 km long.
        citations:
          - type: web_search_result_location
            url: https://example.com/fjords
            title: Fjords of Norway
            cited_text: The Sognefjord runs 205 km inland.
            encrypted_index: EkQKAQIiNsdn/sUwgqhK7WZPciHa/SaInPtVl31va2/SzJ2LjqAj2vhWzVvtt0W9T+Oztv16GWtf1PRqlvYPgAXfFq0UpQ==
    stop_reason: end_turn
    stop_sequence: null
    usage:
      input_tokens: 22
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 10
      server_tool_use: {web_search_requests: 1, web_fetch_requests: 0}
  gemini:
    candidates:
      - content: {role: model, parts: [{text: I looked it up. It is 205 km long.}]}
        finishReason: STOP
        index: 0
        groundingMetadata:
          webSearchQueries: [Sognefjord length]
          groundingChunks: [{web: {uri: "https://example.com/fjords", title: Fjords of Norway}}]
          groundingSupports:
            - {segment: {startIndex: 16, endIndex: 34, text: It is 205 km long.}, groundingChunkIndices: [0]}
    usageMetadata: {promptTokenCount: 22, candidatesTokenCount: 10, totalTokenCount: 32}
    modelVersion: gemini-3.1-flash-lite
    responseId: lC30CLOX0tNHbk7F
  interactions:
    id: v1_lC30CLOX0tNHbk7Fm5apFiBy
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 22
      total_cached_tokens: 0
      total_output_tokens: 10
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 32
    steps:
      - {type: google_search_call, arguments: {queries: [Sognefjord length]}, id: b9j73sfc}
      - type: google_search_result
        result: [{search_suggestions: '<div class="chip">Sognefjord length</div>'}]
        is_error: false
        call_id: b9j73sfc
      - type: model_output
        content:
          - type: text
            text: I looked it up. It is 205 km long.
            annotations:
              - type: url_citation
                start_index: 16
                end_index: 34
                url: https://example.com/fjords
                title: Fjords of Norway
stream:
  chat:
    - {id: chatcmpl-lC30CLOX0tNHbk, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {role: assistant, content: null}, finish_reason: null}]}
    - {id: chatcmpl-lC30CLOX0tNHbk, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {content: "I looked it up. "}, finish_reason: null}]}
    - {id: chatcmpl-lC30CLOX0tNHbk, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {content: It is 205 km}, finish_reason: null}]}
    - {id: chatcmpl-lC30CLOX0tNHbk, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {content: " long."}, finish_reason: null}]}
    - {id: chatcmpl-lC30CLOX0tNHbk, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {annotations: [{type: url_citation, url_citation: {start_index: 16, end_index: 34, url: "https://example.com/fjords", title: Fjords of Norway}}]}, finish_reason: null}]}
    - {id: chatcmpl-lC30CLOX0tNHbk, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-lC30CLOX0tNHbk, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [], usage: {prompt_tokens: 22, completion_tokens: 10, total_tokens: 32}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_942df40be2ce5f4b4df876e4, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_942df40be2ce5f4b4df876e4, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: ws_07d8fbdec17e0a07c54fe94e, type: web_search_call, status: in_progress}, sequence_number: 2}
    - {type: response.web_search_call.in_progress, item_id: ws_07d8fbdec17e0a07c54fe94e, output_index: 0, sequence_number: 3}
    - {type: response.web_search_call.searching, item_id: ws_07d8fbdec17e0a07c54fe94e, output_index: 0, sequence_number: 4}
    - {type: response.web_search_call.completed, item_id: ws_07d8fbdec17e0a07c54fe94e, output_index: 0, sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: ws_07d8fbdec17e0a07c54fe94e, type: web_search_call, status: completed, action: {type: search, query: Sognefjord length, queries: [Sognefjord length]}}, sequence_number: 6}
    - {type: response.output_item.added, output_index: 1, item: {id: msg_cf6fd85fb9288adcde7765d1, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 7}
    - {type: response.content_part.added, item_id: msg_cf6fd85fb9288adcde7765d1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 8}
    - {type: response.output_text.delta, item_id: msg_cf6fd85fb9288adcde7765d1, output_index: 1, content_index: 0, delta: "I looked it up. ", logprobs: [], sequence_number: 9}
    - {type: response.output_text.delta, item_id: msg_cf6fd85fb9288adcde7765d1, output_index: 1, content_index: 0, delta: It is 205 km, logprobs: [], sequence_number: 10}
    - {type: response.output_text.delta, item_id: msg_cf6fd85fb9288adcde7765d1, output_index: 1, content_index: 0, delta: " long.", logprobs: [], sequence_number: 11}
    - {type: response.output_text.annotation.added, item_id: msg_cf6fd85fb9288adcde7765d1, output_index: 1, content_index: 0, annotation_index: 0, annotation: {type: url_citation, start_index: 16, end_index: 34, url: "https://example.com/fjords", title: Fjords of Norway}, sequence_number: 12}
    - {type: response.output_text.done, item_id: msg_cf6fd85fb9288adcde7765d1, output_index: 1, content_index: 0, text: I looked it up. It is 205 km long., logprobs: [], sequence_number: 13}
    - {type: response.content_part.done, item_id: msg_cf6fd85fb9288adcde7765d1, output_index: 1, content_index: 0, part: {type: output_text, text: I looked it up. It is 205 km long., annotations: [{type: url_citation, start_index: 16, end_index: 34, url: "https://example.com/fjords", title: Fjords of Norway}], logprobs: []}, sequence_number: 14}
    - {type: response.output_item.done, output_index: 1, item: {id: msg_cf6fd85fb9288adcde7765d1, type: message, status: completed, role: assistant, content: [{type: output_text, text: I looked it up. It is 205 km long., annotations: [{type: url_citation, start_index: 16, end_index: 34, url: "https://example.com/fjords", title: Fjords of Norway}], logprobs: []}]}, sequence_number: 15}
    - {type: response.completed, response: {id: resp_942df40be2ce5f4b4df876e4, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: ws_07d8fbdec17e0a07c54fe94e, type: web_search_call, status: completed, action: {type: search, query: Sognefjord length, queries: [Sognefjord length]}}, {id: msg_cf6fd85fb9288adcde7765d1, type: message, status: completed, role: assistant, content: [{type: output_text, text: I looked it up. It is 205 km long., annotations: [{type: url_citation, start_index: 16, end_index: 34, url: "https://example.com/fjords", title: Fjords of Norway}], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 22, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 10, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 32}}, sequence_number: 16}
  messages:
    - {type: message_start, message: {id: msg_01lC30CLOX0tNHbk7F, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 22, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: server_tool_use, id: srvtoolu_01B9j73sFCgfFTlOk1, name: web_search, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query":"So'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: 'gnefjord length"}'}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: web_search_tool_result, tool_use_id: srvtoolu_01B9j73sFCgfFTlOk1, content: [{type: web_search_result, url: "https://example.com/fjords", title: Fjords of Norway, encrypted_content: "EkQKiYIJQNYLKJxayQV+C5u/PjGyxv0xD1izNFKbtnTicaq57X4+PhywwAx0QxpY+ScDuqr2q8gnbnn38fRq94sOjmbTOg==", page_age: null}]}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 2, delta: {type: text_delta, text: "I looked it up. "}}
    - {type: content_block_stop, index: 2}
    - {type: content_block_start, index: 3, content_block: {type: text, text: "", citations: []}}
    - {type: content_block_delta, index: 3, delta: {type: citations_delta, citation: {type: web_search_result_location, url: "https://example.com/fjords", title: Fjords of Norway, cited_text: The Sognefjord runs 205 km inland., encrypted_index: "EkQKAQIiNsdn/sUwgqhK7WZPciHa/SaInPtVl31va2/SzJ2LjqAj2vhWzVvtt0W9T+Oztv16GWtf1PRqlvYPgAXfFq0UpQ=="}}}
    - {type: content_block_delta, index: 3, delta: {type: text_delta, text: It is 205 km}}
    - {type: content_block_delta, index: 3, delta: {type: text_delta, text: " long."}}
    - {type: content_block_stop, index: 3}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 22, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 10, server_tool_use: {web_search_requests: 1, web_fetch_requests: 0}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "I looked it up. "}]}, index: 0}], usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}, modelVersion: gemini-3.1-flash-lite, responseId: lC30CLOX0tNHbk7F}
    - {candidates: [{content: {role: model, parts: [{text: It is 205 km}]}, index: 0}], usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}, modelVersion: gemini-3.1-flash-lite, responseId: lC30CLOX0tNHbk7F}
    - {candidates: [{content: {role: model, parts: [{text: " long."}]}, finishReason: STOP, index: 0, groundingMetadata: {webSearchQueries: [Sognefjord length], groundingChunks: [{web: {uri: "https://example.com/fjords", title: Fjords of Norway}}], groundingSupports: [{segment: {startIndex: 16, endIndex: 34, text: It is 205 km long.}, groundingChunkIndices: [0]}]}}], usageMetadata: {promptTokenCount: 22, candidatesTokenCount: 10, totalTokenCount: 32}, modelVersion: gemini-3.1-flash-lite, responseId: lC30CLOX0tNHbk7F}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_lC30CLOX0tNHbk7Fm5apFiBy, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_lC30CLOX0tNHbk7Fm5apFiBy, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: google_search_call, id: b9j73sfc}}
    - {event_type: step.delta, index: 0, delta: {type: google_search_call, arguments: {queries: [Sognefjord length]}}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: google_search_result, call_id: b9j73sfc}}
    - {event_type: step.delta, index: 1, delta: {type: google_search_result, result: [{search_suggestions: '<div class="chip">Sognefjord length</div>'}], is_error: false}}
    - {event_type: step.stop, index: 1}
    - {event_type: step.start, index: 2, step: {type: model_output}}
    - {event_type: step.delta, index: 2, delta: {type: text, text: "I looked it up. "}}
    - {event_type: step.delta, index: 2, delta: {type: text, text: It is 205 km}}
    - {event_type: step.delta, index: 2, delta: {type: text, text: " long."}}
    - {event_type: step.delta, index: 2, delta: {type: text_annotation_delta, annotations: [{type: url_citation, start_index: 16, end_index: 34, url: "https://example.com/fjords", title: Fjords of Norway}]}}
    - {event_type: step.stop, index: 2}
    - {event_type: interaction.completed, interaction: {id: v1_lC30CLOX0tNHbk7Fm5apFiBy, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 22, total_cached_tokens: 0, total_output_tokens: 10, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 32}}}
    - "[DONE]"
