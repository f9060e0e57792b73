interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":"Tell a long story.","max_output_tokens":16}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"completed_at":1798230034,"created_at":1798230034,"id":"resp_7pG5A57TxkmxjzxJmROGpT9Rpbx3u7Tt","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Once upon a time, there was a young girl named Lily. Lily loved to"}],"id":"msg_hgoxUj2wn8kUELLc14LYbVAj1urZzDpc","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":14,"output_tokens":16,"total_tokens":30,"input_tokens_details":{"cached_tokens":13}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: llama.cpp
  version: '9222'
version: 1
