interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":16,"messages":[{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_1"}]}]}'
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
        {"id":"msg_2bb0018d1b19f9c38a7137c2","type":"message","role":"assistant","model":"smollm2-135m-instruct","content":[{"type":"text","text":"To find the area of a triangle, we can use Heron's formula."}],"stop_reason":"max_tokens","usage":{"input_tokens":9,"output_tokens":16}}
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
