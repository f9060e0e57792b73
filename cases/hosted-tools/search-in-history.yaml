tier: extended
why: A replayed search is no call for the client to answer.
source: https://github.com/janhq/jan/pull/7603
about: [search.query, text]
faults: [hosted-tool-mishandled]
request:
  responses:
    input:
      - {role: user, content: "When does the ferry leave?"}
      - {type: web_search_call, id: ws_01, status: completed, action: {type: search, query: ferry timetable}}
      - {role: assistant, content: At noon.}
      - {role: user, content: "And on Sundays?"}
    tools: [{type: web_search}]
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "When does the ferry leave?"}
      - role: assistant
        content:
          - {type: server_tool_use, id: srvtoolu_01, name: web_search, input: {query: ferry timetable}}
          - type: web_search_tool_result
            tool_use_id: srvtoolu_01
            content:
              - type: web_search_result
                url: https://example.com/ferry
                title: Timetable
                encrypted_content: YXV0aG9yZWQgc2lnbmF0dXJlOiBwYWdl
          - {type: text, text: At noon.}
      - {role: user, content: "And on Sundays?"}
    tools: [{type: web_search_20250305, name: web_search}]
