# An answer after a search that the provider ran.
state: completed
text: &text The standard rate is 25 per cent.
body:
  by_format:
    responses:
      output:
        - {type: web_search_call, id: ws_1, status: completed, action: {type: search, query: vat rate norway}}
        - type: message
          id: msg_1
          role: assistant
          status: completed
          content:
            - type: output_text
              text: *text
              annotations:
                - {type: url_citation, url: "https://tax.example/vat", title: VAT, start_index: 0, end_index: 33}
    messages:
      stop_reason: end_turn
      content:
        - {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {query: vat rate norway}}
        - type: web_search_tool_result
          tool_use_id: srvtoolu_1
          content: [{type: web_search_result, url: "https://tax.example/vat", title: VAT, encrypted_content: cGFnZQ==}]
        - type: text
          text: *text
          citations:
            - type: web_search_result_location
              url: https://tax.example/vat
              title: VAT
              cited_text: 25 per cent
              encrypted_index: aW5kZXg=
    interactions:
      status: completed
      steps:
        - {type: google_search_call, id: gs_1, arguments: {queries: [vat rate norway]}, signature: Y2FsbA==}
        - {type: google_search_result, call_id: gs_1, result: [{search_suggestions: vat}], signature: cmVzdWx0}
        - {type: model_output, content: [{type: text, text: *text}]}
