interactions:
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Tell a long story."}],"max_completion_tokens":16,"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229431,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Once"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229431,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" upon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" time"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" was"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" small"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" bakery"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229432,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" sleepy"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" town"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" People"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" would"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" stop"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" by"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229433,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" quick"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229434,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" sweet"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229434,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" treat"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229434,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229434,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" pastries"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229434,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229434,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" qu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229434,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ench"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229434,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" their"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229434,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" thirst"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" before"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" going"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" bed"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" at"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" night"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" One"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" day"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Maria"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229435,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229436,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229436,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" owner"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229436,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229436,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229436,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" bakery"},"finish_reason":null}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229436,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-811","object":"chat.completion.chunk","created":1798229436,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":14,"completion_tokens":48,"total_tokens":62}}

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
