interactions:
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Name a colour."}],"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" name"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" colour"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" blue"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" which"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" derived"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" from"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229953,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Greek"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" word"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ios"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":",\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" meaning"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" life"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" or"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" soul"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" In"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ancient"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229954,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Greece"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" blue"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" was"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" associated"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" color"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" sky"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229955,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" gods"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" symbolizing"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" essence"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" life"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-737","object":"chat.completion.chunk","created":1798229956,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":13,"completion_tokens":48,"total_tokens":61}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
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
...
