tier: extended
why: A reply that goes on with a paused turn opens with the results of steps which the reply before it began.
source: Recording 87127cf93e22 opens with a search's result. The code's result is authored after it.
about: [text, stop.state]
variations: none
phases: [response, stream]
response:
  messages:
    id: msg_7Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - &found
        type: web_search_tool_result
        tool_use_id: srvtoolu_01X9jTr0HQ3bAcwU44
        content:
          - {type: web_search_result, url: "https://example.com/fjords", title: Fjords, encrypted_content: EkQKA9ZJ4AUB1I0X, page_age: null}
      - &printed
        type: code_execution_tool_result
        tool_use_id: srvtoolu_01eSCt8nG6F46jVtOt
        content: {type: code_execution_result, stdout: "1308\n", stderr: "", return_code: 0, content: []}
      - {type: text, text: The deepest has 1308 metres.}
    stop_reason: end_turn
    stop_sequence: null
    usage: {input_tokens: 28, output_tokens: 9}
stream:
  messages:
    - {type: message_start, message: {id: msg_7Qx, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 28, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: *found}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: *printed}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 2, delta: {type: text_delta, text: The deepest has 1308 metres.}}
    - {type: content_block_stop, index: 2}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {output_tokens: 9}}
    - {type: message_stop}
