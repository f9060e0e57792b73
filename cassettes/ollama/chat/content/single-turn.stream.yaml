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
        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229391,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229391,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" name"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" planet"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Europa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" often"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" described"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" as"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" being"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" sapp"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"hire"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" yellow"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" color"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" due"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229392,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" its"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" unique"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" appearance"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" atmospheric"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" composition"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" This"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" celestial"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" body"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" owes"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" its"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" blue"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" hue"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229393,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" its"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" thick"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" layer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ice"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" covering"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" its"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229394,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" proximity"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229395,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229395,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Jupiter"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229395,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"'s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229395,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-882","object":"chat.completion.chunk","created":1798229395,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":13,"completion_tokens":48,"total_tokens":61}}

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
