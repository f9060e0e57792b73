interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":1024,"messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"name":"get_weather","description":"Gives the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Gives the time in a time zone.","input_schema":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"tool_choice":{"type":"tool","name":"get_weather"},"stream":true}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-MhTnWgwHHs7cDZCcUFzxcERg8qcz3CbR","type":"message","role":"assistant","content":[],"model":"smollm2-135m-instruct","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":255,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Let"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" me"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" look"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}

        event: content_block_start
        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"3OCWbRjRcIXWcXBc6q8rzfFgDJss1TCR","name":"get_weather"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"city"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":" \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"Os"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"lo"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":37}}

        event: message_stop
        data: {"type":"message_stop"}

    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":1024,"messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":[{"type":"text","text":"Let me look.\n"},{"type":"tool_use","id":"3OCWbRjRcIXWcXBc6q8rzfFgDJss1TCR","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"3OCWbRjRcIXWcXBc6q8rzfFgDJss1TCR","content":"It went well."}]}],"tools":[{"name":"get_weather","description":"Gives the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Gives the time in a time zone.","input_schema":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"tool_choice":{"type":"tool","name":"get_weather"},"stream":true}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-rFtKlkBHz4HTwWQVUaJ2HkvXpmOGrwhC","type":"message","role":"assistant","content":[],"model":"smollm2-135m-instruct","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":292,"input_tokens":15,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"It"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" went"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" well"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}

        event: content_block_start
        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"13oIK8uCOVJltVjDvJ2V4FEfQqyGTUTM","name":"get_weather"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"city"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":" \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"Os"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"lo"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":37}}

        event: message_stop
        data: {"type":"message_stop"}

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
