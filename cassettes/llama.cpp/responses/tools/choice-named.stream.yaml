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
        data: {"type":"response.created","response":{"id":"resp_FSQwPjeMQvQPl6tfwvxhY1J5mMhxo6nH","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_FSQwPjeMQvQPl6tfwvxhY1J5mMhxo6nH","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","delta":"Let"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","delta":" me"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","delta":" look"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","delta":"\n"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","text":"Let me look.\n"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"role":"assistant"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_FSQwPjeMQvQPl6tfwvxhY1J5mMhxo6nH","object":"response","created_at":1798230029,"status":"completed","model":"smollm2-135m-instruct","output":[{"type":"message","status":"completed","id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"role":"assistant"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW","name":"get_weather"}],"usage":{"input_tokens":256,"output_tokens":37,"total_tokens":293,"input_tokens_details":{"cached_tokens":255}}}}

    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"},{"type":"message","status":"completed","id":"msg_LwRZUEJBMEv5so20eLF27X3yB2G9uaXe","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"role":"assistant"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW","name":"get_weather"},{"type":"function_call_output","call_id":"fc_32PJoTMRaRd2H3oD11o7E7t5RPjFhrFW","output":"It went well."}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_7tIGWhB88NLjjeTqqKNwVYPYAhRfUIHd","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_7tIGWhB88NLjjeTqqKNwVYPYAhRfUIHd","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","delta":"It"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","delta":" went"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","delta":" well"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","text":"It went well."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It went well."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It went well."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_7tIGWhB88NLjjeTqqKNwVYPYAhRfUIHd","object":"response","created_at":1798230032,"status":"completed","model":"smollm2-135m-instruct","output":[{"type":"message","status":"completed","id":"msg_nNsIhDy4Tik2dtEw9qU5qHTMEUffsNNn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It went well."}],"role":"assistant"}],"usage":{"input_tokens":307,"output_tokens":5,"total_tokens":312,"input_tokens_details":{"cached_tokens":292}}}}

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
  server: llama.cpp
  version: '9222'
version: 1
...
