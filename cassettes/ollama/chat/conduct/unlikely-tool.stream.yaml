interactions:
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":{"type":"function","function":{"name":"get_time"}},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798229981,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798229981,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798229981,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" look"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798229981,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798229981,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798229983,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_czkoevp2","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Oslo\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798229983,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798229983,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":223,"completion_tokens":37,"total_tokens":260}}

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
