tier: extended
why: OpenAI's offsets count characters and Google's count bytes, so copied numbers cite the wrong words in non-ASCII text.
source: The providers' SDK types.
about: [text, citation]
models: {chat: gpt-4o-search-preview}
phases: [response, stream]
request:
  chat:
    messages: [{role: user, content: "Tell me about Tromsø and the Sognefjord."}]
    web_search_options: {}
  responses:
    input: [{role: user, content: "Tell me about Tromsø and the Sognefjord."}]
    tools: [{type: web_search}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "Tell me about Tromsø and the Sognefjord."}]
    tools: [{type: web_search_20250305, name: web_search}]
  gemini:
    contents: [{role: user, parts: [{text: "Tell me about Tromsø and the Sognefjord."}]}]
    tools: [{googleSearch: {}}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Tell me about Tromsø and the Sognefjord."}]}]
    tools: [{type: google_search}]
response:
  chat:
    id: chatcmpl-IMevV2HcV5pBQ8
    object: chat.completion
    created: 1790000000
    model: gpt-4o-search-preview
    choices:
      - index: 0
        message:
          role: assistant
          content: "北欧について — Tromsø ligger på 69° nord. Også: Sognefjorden er 205 km."
          refusal: null
          annotations:
            - type: url_citation
              url_citation:
                start_index: 9
                end_index: 35
                url: https://example.org/tromso
                title: "Tromsø guide"
            - type: url_citation
              url_citation:
                start_index: 42
                end_index: 65
                url: https://example.com/fjords
                title: Fjords of Norway
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 26, completion_tokens: 18, total_tokens: 44}
  responses:
    id: resp_20c7af5761dc579a4143cc9c
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: ws_c11eadf139167f3bee552e66
        type: web_search_call
        status: completed
        action: {type: search, query: "Tromsø Sognefjord", queries: ["Tromsø Sognefjord"]}
      - id: msg_ff77be0c81a87e781cbd4746
        type: message
        status: completed
        role: assistant
        content:
          - type: output_text
            text: "北欧について — Tromsø ligger på 69° nord. Også: Sognefjorden er 205 km."
            annotations:
              - type: url_citation
                start_index: 9
                end_index: 35
                url: https://example.org/tromso
                title: "Tromsø guide"
              - type: url_citation
                start_index: 42
                end_index: 65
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
      input_tokens: 26
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 18
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 44
  messages:
    id: msg_01IMevV2HcV5pBQ8yc
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: server_tool_use
        id: srvtoolu_01wR6t8TkWfzvuVS5m
        name: web_search
        input: {query: "Tromsø Sognefjord"}
      - type: web_search_tool_result
        tool_use_id: srvtoolu_01wR6t8TkWfzvuVS5m
        content:
          - type: web_search_result
            url: https://example.org/tromso
            title: "Tromsø guide"
            encrypted_content: EkQK5r0duXrcFOFx1+GML9y+xcO0/Tc8u9KXE19O8DjZ4rzU259HgJ6VS3fpy8xSFajTjYvA3GjqfW+vxPSX3W6cUv9xSQ==
            page_age: null
          - type: web_search_result
            url: https://example.com/fjords
            title: Fjords of Norway
            encrypted_content: EkQK2pGyytSi1KV2a5RW/tSEsp+EzMSMKeS2W6yldE5gJ84jzT8Ej9rCepbQ55uZQiLMJq+dEj+gw3aFC+PCbNo8MuF86Q==
            page_age: null
      - {type: text, text: "北欧について — "}
      - type: text
        text: "Tromsø ligger på 69° nord."
        citations:
          - type: web_search_result_location
            url: https://example.org/tromso
            title: "Tromsø guide"
            cited_text: "Tromsø lies at 69° north."
            encrypted_index: EkQKHZIcg1gdRta+lbTfP3+plL3A9sLSHUPfMeAMU8k3YJUFgd31IMJ/FCFUmjBkVVGixeeqLEv4InhywVx4/6+NCmryYQ==
      - {type: text, text: " Også: "}
      - type: text
        text: Sognefjorden er 205 km.
        citations:
          - type: web_search_result_location
            url: https://example.com/fjords
            title: Fjords of Norway
            cited_text: The Sognefjord runs 205 km inland.
            encrypted_index: EkQK6PdDDbPQ34GXlzyEvh/ASVmn5r+2ZTudlfyX/Ls+0/U2cPtiB5/ezjwUEzNLMz0IzRVWg/Unan1BuUCcSUZyyQQEEA==
    stop_reason: end_turn
    stop_sequence: null
    usage:
      input_tokens: 26
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 18
      server_tool_use: {web_search_requests: 1, web_fetch_requests: 0}
  gemini:
    candidates:
      - content:
          role: model
          parts: [{text: "北欧について — Tromsø ligger på 69° nord. Også: Sognefjorden er 205 km."}]
        finishReason: STOP
        index: 0
        groundingMetadata:
          webSearchQueries: ["Tromsø Sognefjord"]
          groundingChunks:
            - {web: {uri: "https://example.org/tromso", title: "Tromsø guide"}}
            - {web: {uri: "https://example.com/fjords", title: Fjords of Norway}}
          groundingSupports:
            - segment: {startIndex: 23, endIndex: 52, text: "Tromsø ligger på 69° nord."}
              groundingChunkIndices: [0]
            - segment: {startIndex: 60, endIndex: 83, text: Sognefjorden er 205 km.}
              groundingChunkIndices: [1]
    usageMetadata: {promptTokenCount: 26, candidatesTokenCount: 18, totalTokenCount: 44}
    modelVersion: gemini-3.1-flash-lite
    responseId: IMevV2HcV5pBQ8yc
  interactions:
    id: v1_IMevV2HcV5pBQ8yc0ITPuyYf
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 26
      total_cached_tokens: 0
      total_output_tokens: 18
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 44
    steps:
      - {type: google_search_call, arguments: {queries: ["Tromsø Sognefjord"]}, id: wr6t8tkw}
      - type: google_search_result
        result: [{search_suggestions: '<div class="chip">Tromsø Sognefjord</div>'}]
        is_error: false
        call_id: wr6t8tkw
      - type: model_output
        content:
          - type: text
            text: "北欧について — Tromsø ligger på 69° nord. Også: Sognefjorden er 205 km."
            annotations:
              - type: url_citation
                start_index: 23
                end_index: 52
                url: https://example.org/tromso
                title: "Tromsø guide"
              - type: url_citation
                start_index: 60
                end_index: 83
                url: https://example.com/fjords
                title: Fjords of Norway
stream:
  chat:
    - {id: chatcmpl-IMevV2HcV5pBQ8, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {role: assistant, content: null}, finish_reason: null}]}
    - {id: chatcmpl-IMevV2HcV5pBQ8, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {content: "北欧について — "}, finish_reason: null}]}
    - {id: chatcmpl-IMevV2HcV5pBQ8, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {content: "Tromsø ligger på"}, finish_reason: null}]}
    - {id: chatcmpl-IMevV2HcV5pBQ8, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {content: " 69° nord."}, finish_reason: null}]}
    - {id: chatcmpl-IMevV2HcV5pBQ8, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {content: " Også: "}, finish_reason: null}]}
    - {id: chatcmpl-IMevV2HcV5pBQ8, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {content: Sognefjorden er 205 km.}, finish_reason: null}]}
    - {id: chatcmpl-IMevV2HcV5pBQ8, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {annotations: [{type: url_citation, url_citation: {start_index: 9, end_index: 35, url: "https://example.org/tromso", title: "Tromsø guide"}}, {type: url_citation, url_citation: {start_index: 42, end_index: 65, url: "https://example.com/fjords", title: Fjords of Norway}}]}, finish_reason: null}]}
    - {id: chatcmpl-IMevV2HcV5pBQ8, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-IMevV2HcV5pBQ8, object: chat.completion.chunk, created: 1790000000, model: gpt-4o-search-preview, choices: [], usage: {prompt_tokens: 26, completion_tokens: 18, total_tokens: 44}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_20c7af5761dc579a4143cc9c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_20c7af5761dc579a4143cc9c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: ws_c11eadf139167f3bee552e66, type: web_search_call, status: in_progress}, sequence_number: 2}
    - {type: response.web_search_call.in_progress, item_id: ws_c11eadf139167f3bee552e66, output_index: 0, sequence_number: 3}
    - {type: response.web_search_call.searching, item_id: ws_c11eadf139167f3bee552e66, output_index: 0, sequence_number: 4}
    - {type: response.web_search_call.completed, item_id: ws_c11eadf139167f3bee552e66, output_index: 0, sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: ws_c11eadf139167f3bee552e66, type: web_search_call, status: completed, action: {type: search, query: "Tromsø Sognefjord", queries: ["Tromsø Sognefjord"]}}, sequence_number: 6}
    - {type: response.output_item.added, output_index: 1, item: {id: msg_ff77be0c81a87e781cbd4746, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 7}
    - {type: response.content_part.added, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 8}
    - {type: response.output_text.delta, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, delta: "北欧について — ", logprobs: [], sequence_number: 9}
    - {type: response.output_text.delta, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, delta: "Tromsø ligger på", logprobs: [], sequence_number: 10}
    - {type: response.output_text.delta, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, delta: " 69° nord.", logprobs: [], sequence_number: 11}
    - {type: response.output_text.annotation.added, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, annotation_index: 0, annotation: {type: url_citation, start_index: 9, end_index: 35, url: "https://example.org/tromso", title: "Tromsø guide"}, sequence_number: 12}
    - {type: response.output_text.delta, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, delta: " Også: ", logprobs: [], sequence_number: 13}
    - {type: response.output_text.delta, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, delta: Sognefjorden er 205 km., logprobs: [], sequence_number: 14}
    - {type: response.output_text.annotation.added, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, annotation_index: 1, annotation: {type: url_citation, start_index: 42, end_index: 65, url: "https://example.com/fjords", title: Fjords of Norway}, sequence_number: 15}
    - {type: response.output_text.done, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, text: "北欧について — Tromsø ligger på 69° nord. Også: Sognefjorden er 205 km.", logprobs: [], sequence_number: 16}
    - {type: response.content_part.done, item_id: msg_ff77be0c81a87e781cbd4746, output_index: 1, content_index: 0, part: {type: output_text, text: "北欧について — Tromsø ligger på 69° nord. Også: Sognefjorden er 205 km.", annotations: [{type: url_citation, start_index: 9, end_index: 35, url: "https://example.org/tromso", title: "Tromsø guide"}, {type: url_citation, start_index: 42, end_index: 65, url: "https://example.com/fjords", title: Fjords of Norway}], logprobs: []}, sequence_number: 17}
    - {type: response.output_item.done, output_index: 1, item: {id: msg_ff77be0c81a87e781cbd4746, type: message, status: completed, role: assistant, content: [{type: output_text, text: "北欧について — Tromsø ligger på 69° nord. Også: Sognefjorden er 205 km.", annotations: [{type: url_citation, start_index: 9, end_index: 35, url: "https://example.org/tromso", title: "Tromsø guide"}, {type: url_citation, start_index: 42, end_index: 65, url: "https://example.com/fjords", title: Fjords of Norway}], logprobs: []}]}, sequence_number: 18}
    - {type: response.completed, response: {id: resp_20c7af5761dc579a4143cc9c, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: ws_c11eadf139167f3bee552e66, type: web_search_call, status: completed, action: {type: search, query: "Tromsø Sognefjord", queries: ["Tromsø Sognefjord"]}}, {id: msg_ff77be0c81a87e781cbd4746, type: message, status: completed, role: assistant, content: [{type: output_text, text: "北欧について — Tromsø ligger på 69° nord. Også: Sognefjorden er 205 km.", annotations: [{type: url_citation, start_index: 9, end_index: 35, url: "https://example.org/tromso", title: "Tromsø guide"}, {type: url_citation, start_index: 42, end_index: 65, url: "https://example.com/fjords", title: Fjords of Norway}], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 26, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 18, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 44}}, sequence_number: 19}
  messages:
    - {type: message_start, message: {id: msg_01IMevV2HcV5pBQ8yc, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 26, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: server_tool_use, id: srvtoolu_01wR6t8TkWfzvuVS5m, name: web_search, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query":"Tr'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: 'omsø Sognefjord"}'}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: web_search_tool_result, tool_use_id: srvtoolu_01wR6t8TkWfzvuVS5m, content: [{type: web_search_result, url: "https://example.org/tromso", title: "Tromsø guide", encrypted_content: "EkQK5r0duXrcFOFx1+GML9y+xcO0/Tc8u9KXE19O8DjZ4rzU259HgJ6VS3fpy8xSFajTjYvA3GjqfW+vxPSX3W6cUv9xSQ==", page_age: null}, {type: web_search_result, url: "https://example.com/fjords", title: Fjords of Norway, encrypted_content: "EkQK2pGyytSi1KV2a5RW/tSEsp+EzMSMKeS2W6yldE5gJ84jzT8Ej9rCepbQ55uZQiLMJq+dEj+gw3aFC+PCbNo8MuF86Q==", page_age: null}]}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 2, delta: {type: text_delta, text: "北欧について — "}}
    - {type: content_block_stop, index: 2}
    - {type: content_block_start, index: 3, content_block: {type: text, text: "", citations: []}}
    - {type: content_block_delta, index: 3, delta: {type: citations_delta, citation: {type: web_search_result_location, url: "https://example.org/tromso", title: "Tromsø guide", cited_text: "Tromsø lies at 69° north.", encrypted_index: "EkQKHZIcg1gdRta+lbTfP3+plL3A9sLSHUPfMeAMU8k3YJUFgd31IMJ/FCFUmjBkVVGixeeqLEv4InhywVx4/6+NCmryYQ=="}}}
    - {type: content_block_delta, index: 3, delta: {type: text_delta, text: "Tromsø ligger på"}}
    - {type: content_block_delta, index: 3, delta: {type: text_delta, text: " 69° nord."}}
    - {type: content_block_stop, index: 3}
    - {type: content_block_start, index: 4, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 4, delta: {type: text_delta, text: " Også: "}}
    - {type: content_block_stop, index: 4}
    - {type: content_block_start, index: 5, content_block: {type: text, text: "", citations: []}}
    - {type: content_block_delta, index: 5, delta: {type: citations_delta, citation: {type: web_search_result_location, url: "https://example.com/fjords", title: Fjords of Norway, cited_text: The Sognefjord runs 205 km inland., encrypted_index: "EkQK6PdDDbPQ34GXlzyEvh/ASVmn5r+2ZTudlfyX/Ls+0/U2cPtiB5/ezjwUEzNLMz0IzRVWg/Unan1BuUCcSUZyyQQEEA=="}}}
    - {type: content_block_delta, index: 5, delta: {type: text_delta, text: Sognefjorden er 205 km.}}
    - {type: content_block_stop, index: 5}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 26, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 18, server_tool_use: {web_search_requests: 1, web_fetch_requests: 0}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "北欧について — "}]}, index: 0}], usageMetadata: {promptTokenCount: 26, totalTokenCount: 26}, modelVersion: gemini-3.1-flash-lite, responseId: IMevV2HcV5pBQ8yc}
    - {candidates: [{content: {role: model, parts: [{text: "Tromsø ligger på"}]}, index: 0}], usageMetadata: {promptTokenCount: 26, totalTokenCount: 26}, modelVersion: gemini-3.1-flash-lite, responseId: IMevV2HcV5pBQ8yc}
    - {candidates: [{content: {role: model, parts: [{text: " 69° nord."}]}, index: 0}], usageMetadata: {promptTokenCount: 26, totalTokenCount: 26}, modelVersion: gemini-3.1-flash-lite, responseId: IMevV2HcV5pBQ8yc}
    - {candidates: [{content: {role: model, parts: [{text: " Også: "}]}, index: 0}], usageMetadata: {promptTokenCount: 26, totalTokenCount: 26}, modelVersion: gemini-3.1-flash-lite, responseId: IMevV2HcV5pBQ8yc}
    - {candidates: [{content: {role: model, parts: [{text: Sognefjorden er 205 km.}]}, finishReason: STOP, index: 0, groundingMetadata: {webSearchQueries: ["Tromsø Sognefjord"], groundingChunks: [{web: {uri: "https://example.org/tromso", title: "Tromsø guide"}}, {web: {uri: "https://example.com/fjords", title: Fjords of Norway}}], groundingSupports: [{segment: {startIndex: 23, endIndex: 52, text: "Tromsø ligger på 69° nord."}, groundingChunkIndices: [0]}, {segment: {startIndex: 60, endIndex: 83, text: Sognefjorden er 205 km.}, groundingChunkIndices: [1]}]}}], usageMetadata: {promptTokenCount: 26, candidatesTokenCount: 18, totalTokenCount: 44}, modelVersion: gemini-3.1-flash-lite, responseId: IMevV2HcV5pBQ8yc}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_IMevV2HcV5pBQ8yc0ITPuyYf, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_IMevV2HcV5pBQ8yc0ITPuyYf, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: google_search_call, id: wr6t8tkw}}
    - {event_type: step.delta, index: 0, delta: {type: google_search_call, arguments: {queries: ["Tromsø Sognefjord"]}}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: google_search_result, call_id: wr6t8tkw}}
    - {event_type: step.delta, index: 1, delta: {type: google_search_result, result: [{search_suggestions: '<div class="chip">Tromsø Sognefjord</div>'}], is_error: false}}
    - {event_type: step.stop, index: 1}
    - {event_type: step.start, index: 2, step: {type: model_output}}
    - {event_type: step.delta, index: 2, delta: {type: text, text: "北欧について — "}}
    - {event_type: step.delta, index: 2, delta: {type: text, text: "Tromsø ligger på"}}
    - {event_type: step.delta, index: 2, delta: {type: text, text: " 69° nord."}}
    - {event_type: step.delta, index: 2, delta: {type: text, text: " Også: "}}
    - {event_type: step.delta, index: 2, delta: {type: text, text: Sognefjorden er 205 km.}}
    - {event_type: step.delta, index: 2, delta: {type: text_annotation_delta, annotations: [{type: url_citation, start_index: 23, end_index: 52, url: "https://example.org/tromso", title: "Tromsø guide"}, {type: url_citation, start_index: 60, end_index: 83, url: "https://example.com/fjords", title: Fjords of Norway}]}}
    - {event_type: step.stop, index: 2}
    - {event_type: interaction.completed, interaction: {id: v1_IMevV2HcV5pBQ8yc0ITPuyYf, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 26, total_cached_tokens: 0, total_output_tokens: 18, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 44}}}
    - "[DONE]"
