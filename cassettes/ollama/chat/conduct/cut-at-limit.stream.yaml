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
        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Once"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" upon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" time"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" was"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" young"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" girl"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" named"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Lily"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" who"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" lived"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" small"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" village"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" surrounded"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" by"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" rolling"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" hills"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" dense"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" forests"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" She"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" loved"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229973,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" playing"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" her"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" friends"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" helping"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" out"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" around"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" village"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" One"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" day"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" while"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" exploring"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" woods"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229974,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229975,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Lily"},"finish_reason":null}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229975,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-746","object":"chat.completion.chunk","created":1798229975,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":14,"completion_tokens":48,"total_tokens":62}}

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
