interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Go ahead."}],"temperature":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Here is the C# code that calculates the area and circumference of the circle using the given points and coordinates.\n\n```csharp\nusing System;\nusing System.Drawing;\n\nclass Program\n{\n    static void Main()"}}],"created":1798229461,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":48,"prompt_tokens":12,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-XOdHyGlslOBGf1Xd4A7Dyrjjmqqdh9dL","timings":{"cache_n":1,"prompt_n":11,"prompt_ms":743.639,"prompt_per_token_ms":67.60354545454545,"prompt_per_second":14.792123597605828,"predicted_n":48,"predicted_ms":6669.964,"predicted_per_token_ms":138.95758333333333,"predicted_per_second":7.196440640459229}}'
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
