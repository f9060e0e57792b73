interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":1024,"messages":[{"role":"user","content":"Name a colour."}]}'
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
        {"id":"msg_ab51f565575099e52bc37af6","type":"message","role":"assistant","model":"smollm2-135m-instruct","content":[{"type":"text","text":"The name of the colour is blue, which is derived from the Greek word \"bios,\" meaning life or soul. In ancient Greece, blue was associated with the color of the sky and the gods, symbolizing the essence of life and the divine. The color blue has been used in various cultures around the world to represent peace, tranquility, and spiritual well-being."}],"stop_reason":"end_turn","usage":{"input_tokens":13,"output_tokens":75}}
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
