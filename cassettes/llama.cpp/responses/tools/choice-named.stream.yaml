interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_n0GkkDrdRKeVQkhlXf4io4loD2UhG4tf","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_n0GkkDrdRKeVQkhlXf4io4loD2UhG4tf","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","delta":"Let"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","delta":" me"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","delta":" look"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","delta":"\n"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","text":"Let me look.\n"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"role":"assistant"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_n0GkkDrdRKeVQkhlXf4io4loD2UhG4tf","object":"response","created_at":1798229493,"status":"completed","model":"smollm2-135m-instruct","output":[{"type":"message","status":"completed","id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"role":"assistant"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL","name":"get_weather"}],"usage":{"input_tokens":256,"output_tokens":37,"total_tokens":293,"input_tokens_details":{"cached_tokens":255}}}}

    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"},{"type":"message","status":"completed","id":"msg_TEKeH8IjDHamWwrP3xaqkUBdidh71fAa","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"role":"assistant"},{"arguments":"","call_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL","name":"get_weather","type":"function_call","status":"in_progress"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL","name":"get_weather"},{"type":"function_call_output","call_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL","output":"It went well."},{"type":"function_call_output","call_id":"fc_DzogIV1blfS9tWEr3chRraSbbTaMfSNL","output":"It went well."}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"error":{"code":500,"message":"Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1, column 1: attempting to parse an empty input; check that your input string or stream contains the expected JSON","type":"server_error"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 500
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: llama.cpp
  version: '9222'
version: 1
...
