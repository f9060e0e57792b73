tier: extended
why: A page may have no title, and a search may name the titles of its sources.
source: The providers' SDK types.
variations: none
response:
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {query: Oslo}}
      - {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}
      - type: text
        text: It is mild.
        citations:
          - {type: web_search_result_location, url: 'https://example.com/page', title: null, cited_text: Mild., encrypted_index: aWR4}
    stop_reason: end_turn
    stop_sequence: null
    usage: {input_tokens: 28, output_tokens: 9}
