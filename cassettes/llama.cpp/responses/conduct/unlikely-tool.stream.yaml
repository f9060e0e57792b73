interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":"What is the weather in Oslo?","tools":[{"type":"function","name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false}],"tool_choice":{"type":"function","name":"get_time"},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_11Wek2lR8798WSUaV6yYH3aWSwirwSTE","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_11Wek2lR8798WSUaV6yYH3aWSwirwSTE","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","delta":"Let"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","delta":" me"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","delta":" look"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","delta":"\n"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","text":"Let me look.\n"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"role":"assistant"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_11Wek2lR8798WSUaV6yYH3aWSwirwSTE","object":"response","created_at":1798230055,"status":"completed","model":"smollm2-135m-instruct","output":[{"type":"message","status":"completed","id":"msg_lMsqwawQYzIolE0y2YtTLFswbyprfQqR","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"role":"assistant"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_tYA5DSnCMMp6u1gH8IF6Gb6U1K1Zgtlk","name":"get_weather"}],"usage":{"input_tokens":239,"output_tokens":37,"total_tokens":276,"input_tokens_details":{"cached_tokens":238}}}}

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
