interactions:
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-720","object":"chat.completion.chunk","created":1798229965,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-720","object":"chat.completion.chunk","created":1798229965,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-720","object":"chat.completion.chunk","created":1798229965,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" look"},"finish_reason":null}]}

        data: {"id":"chatcmpl-720","object":"chat.completion.chunk","created":1798229965,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-720","object":"chat.completion.chunk","created":1798229966,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-720","object":"chat.completion.chunk","created":1798229967,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_nfj10de8","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Oslo\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-720","object":"chat.completion.chunk","created":1798229967,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-720","object":"chat.completion.chunk","created":1798229967,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":240,"completion_tokens":37,"total_tokens":277}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: ''
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":"Let me look.\n","tool_calls":[{"id":"call_nfj10de8","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_nfj10de8","content":"It went well."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"That"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"'s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" great"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"'m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" glad"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" we"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" were"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" able"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" good"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" from"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229968,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" user"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" If"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" you"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" any"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" questions"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" or"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" further"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" assistance"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" feel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" free"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ask"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Good"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229969,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" luck"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229970,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" with"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229970,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" your"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229970,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" trip"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229970,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229970,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-784","object":"chat.completion.chunk","created":1798229970,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":290,"completion_tokens":42,"total_tokens":332}}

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
