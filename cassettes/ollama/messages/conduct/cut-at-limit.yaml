interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Tell a long story."}],"max_tokens":16}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/messages
  response:
    body:
      string: |
        {"id":"msg_bd89b00071bdc445dbb763e0","type":"message","role":"assistant","model":"smollm2-135m-instruct","content":[{"type":"text","text":"Once upon a time, there was a young girl named Lily who lived in a"}],"stop_reason":"max_tokens","usage":{"input_tokens":14,"output_tokens":16}}
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: ollama
  version: '0.24.0'
version: 1
