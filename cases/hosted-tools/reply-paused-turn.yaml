tier: extended
why: A turn that paused in a long search is not finished, and the client must send it back to go on.
source: https://github.com/experientiallabs/experiential/pull/690
about: [stop.state]
faults: [hosted-tool-turn-mangled]
phases: [response, stream]
request:
  chat: {messages: [{role: user, content: "Compare Norway's fjords."}], web_search_options: {}}
  responses: {input: [{role: user, content: "Compare Norway's fjords."}], tools: [{type: web_search}]}
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "Compare Norway's fjords."}]
    tools: [{type: web_search_20250305, name: web_search}]
  gemini: {contents: [{role: user, parts: [{text: "Compare Norway's fjords."}]}], tools: [{googleSearch: {}}]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Compare Norway's fjords."}]}]
    tools: [{type: google_search}]
response:
  messages:
    id: msg_01unMwgxwJPU8PKush
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: server_tool_use
        id: srvtoolu_01eSCt8nG6F46jVtOt
        name: web_search
        input: {query: longest fjords}
      - type: web_search_tool_result
        tool_use_id: srvtoolu_01eSCt8nG6F46jVtOt
        content:
          - type: web_search_result
            url: https://example.com/fjords
            title: Fjords of Norway
            encrypted_content: EkQKA9ZJ4AUB1I0Xpizx8T/xmu9QKEcvKfMS+O39dapqtJlufm1nDFhK8FNWO3I6Dhdhm5yN4tWxKkg1rP8VaxoxQMhnCQ==
            page_age: null
      - {type: text, text: One more search.}
      - type: server_tool_use
        id: srvtoolu_01X9jTr0HQ3bAcwU44
        name: web_search
        input: {query: deepest fjords}
    stop_reason: pause_turn
    stop_sequence: null
    usage:
      input_tokens: 20
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 6
      server_tool_use: {web_search_requests: 1, web_fetch_requests: 0}
stream:
  messages:
    - {type: message_start, message: {id: msg_01unMwgxwJPU8PKush, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 20, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: server_tool_use, id: srvtoolu_01eSCt8nG6F46jVtOt, name: web_search, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query":"lo'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: 'ngest fjords"}'}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: web_search_tool_result, tool_use_id: srvtoolu_01eSCt8nG6F46jVtOt, content: [{type: web_search_result, url: "https://example.com/fjords", title: Fjords of Norway, encrypted_content: "EkQKA9ZJ4AUB1I0Xpizx8T/xmu9QKEcvKfMS+O39dapqtJlufm1nDFhK8FNWO3I6Dhdhm5yN4tWxKkg1rP8VaxoxQMhnCQ==", page_age: null}]}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 2, delta: {type: text_delta, text: One more search.}}
    - {type: content_block_stop, index: 2}
    - {type: content_block_start, index: 3, content_block: {type: server_tool_use, id: srvtoolu_01X9jTr0HQ3bAcwU44, name: web_search, input: {}}}
    - {type: content_block_delta, index: 3, delta: {type: input_json_delta, partial_json: '{"query":"de'}}
    - {type: content_block_delta, index: 3, delta: {type: input_json_delta, partial_json: 'epest fjords"}'}}
    - {type: content_block_stop, index: 3}
    - {type: message_delta, delta: {stop_reason: pause_turn, stop_sequence: null}, usage: {input_tokens: 20, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 6, server_tool_use: {web_search_requests: 1, web_fetch_requests: 0}}}
    - {type: message_stop}
