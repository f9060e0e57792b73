interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":16,"messages":[{"role":"user","content":"Go ahead."}],"temperature":1.5}'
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
        {"id":"msg_4b147fb64f0ecee909e2630b","type":"message","role":"assistant","model":"smollm2-135m-instruct","content":[{"type":"text","text":"I'm thrilled to share the latest news from our team at the University of Green"}],"stop_reason":"max_tokens","usage":{"input_tokens":12,"output_tokens":16}}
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
