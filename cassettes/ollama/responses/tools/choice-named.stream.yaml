interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798230009,"error":null,"frequency_penalty":0,"id":"resp_754578","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Gives the weather in a city.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Gives the time in a time zone.","name":"get_time","parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798230009,"error":null,"frequency_penalty":0,"id":"resp_754578","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Gives the weather in a city.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Gives the time in a time zone.","name":"get_time","parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_673587","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_673587","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Let","item_id":"msg_673587","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" me","item_id":"msg_673587","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" look","item_id":"msg_673587","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_673587","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_673587","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_dnjmyuhc","id":"fc_941334_0","name":"get_weather","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":9,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\":\"Oslo\"}","item_id":"fc_941334_0","output_index":0,"sequence_number":10,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\":\"Oslo\"}","item_id":"fc_941334_0","output_index":0,"sequence_number":11,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\":\"Oslo\"}","call_id":"call_dnjmyuhc","id":"fc_941334_0","name":"get_weather","status":"completed","type":"function_call"},"output_index":0,"sequence_number":12,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798230011,"created_at":1798230011,"error":null,"frequency_penalty":0,"id":"resp_754578","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[{"arguments":"{\"city\":\"Oslo\"}","call_id":"call_dnjmyuhc","id":"fc_941334_0","name":"get_weather","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Gives the weather in a city.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Gives the time in a time zone.","name":"get_time","parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":240,"input_tokens_details":{"cached_tokens":0},"output_tokens":37,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":277}},"sequence_number":13,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"},{"content":[{"type":"output_text","text":"Let me look.\n"}],"id":"msg_673587","role":"assistant","status":"in_progress","type":"message"},{"arguments":"{\"city\":\"Oslo\"}","call_id":"call_dnjmyuhc","id":"fc_941334_0","name":"get_weather","status":"completed","type":"function_call"},{"type":"function_call_output","call_id":"call_dnjmyuhc","output":"It went well."}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798230012,"error":null,"frequency_penalty":0,"id":"resp_938117","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Gives the weather in a city.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Gives the time in a time zone.","name":"get_time","parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798230012,"error":null,"frequency_penalty":0,"id":"resp_938117","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Gives the weather in a city.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Gives the time in a time zone.","name":"get_time","parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_969283","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_969283","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"That","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"'s","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" great","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"!","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" I","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"'m","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" glad","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" we","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" were","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" able","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" to","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" get","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" a","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" good","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" answer","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" from","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" user","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" If","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" you","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":24,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" have","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":25,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" any","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":26,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" more","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":27,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" questions","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":28,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" or","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":29,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" need","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":30,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" further","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":31,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" assistance","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":32,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":33,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" feel","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":34,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" free","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":35,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" to","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":36,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ask","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":37,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":38,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Good","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":39,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" luck","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":40,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" with","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":41,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" your","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":42,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" trip","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":43,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"!","item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":44,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_969283","logprobs":[],"output_index":0,"sequence_number":45,"text":"That's great! I'm glad we were able to get a good answer from the user. If you have any more questions or need further assistance, feel free to ask. Good luck with your trip!","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_969283","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"That's great! I'm glad we were able to get a good answer from the user. If you have any more questions or need further assistance, feel free to ask. Good luck with your trip!","type":"output_text"},"sequence_number":46,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"That's great! I'm glad we were able to get a good answer from the user. If you have any more questions or need further assistance, feel free to ask. Good luck with your trip!","type":"output_text"}],"id":"msg_969283","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":47,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798230015,"created_at":1798230015,"error":null,"frequency_penalty":0,"id":"resp_938117","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"That's great! I'm glad we were able to get a good answer from the user. If you have any more questions or need further assistance, feel free to ask. Good luck with your trip!","type":"output_text"}],"id":"msg_969283","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Gives the weather in a city.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Gives the time in a time zone.","name":"get_time","parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":290,"input_tokens_details":{"cached_tokens":0},"output_tokens":42,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":332}},"sequence_number":48,"type":"response.completed"}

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
