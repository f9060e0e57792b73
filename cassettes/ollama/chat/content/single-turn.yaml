interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Name a colour."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: "{\"id\":\"chatcmpl-958\",\"object\":\"chat.completion\",\"created\":1798229389,\"model\":\"smollm2-135m-instruct\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"I'd like to start with the first shade of blue I can think up \u2013 turquoise, maybe more specifically, that appears when you set up a water lily or something similar in a pond or lake and find it pretty well there? Do we\"},\"finish_reason\":\"length\"}],\"usage\":{\"prompt_tokens\":13,\"completion_tokens\":48,\"total_tokens\":61}}\n"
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
