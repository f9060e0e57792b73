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
        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Here"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"'s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" my"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" [\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\","},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229447,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"[\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"details"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\",\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"time"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"],"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" [{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"type"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"function"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"},"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229448,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"name"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\",\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"description"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\",\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"parameters"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"city"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229449,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Os"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"lo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"},"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{'"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"type"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"func"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"'}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798229450,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":223,"completion_tokens":47,"total_tokens":270}}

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
