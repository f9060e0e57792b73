interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":"Name a colour.","stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798229993,"error":null,"frequency_penalty":0,"id":"resp_567749","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798229993,"error":null,"frequency_penalty":0,"id":"resp_567749","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_532037","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_532037","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" name","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" of","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" colour","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" blue","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" which","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" derived","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" from","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Greek","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" word","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" \"","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"b","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"ios","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",\"","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" meaning","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" life","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":24,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" or","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":25,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" soul","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":26,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":27,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" In","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":28,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ancient","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":29,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Greece","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":30,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":31,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" blue","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":32,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" was","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":33,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" associated","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":34,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" with","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":35,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":36,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" color","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":37,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" of","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":38,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":39,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" sky","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":40,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" and","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":41,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":42,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" gods","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":43,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":44,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" symbolizing","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":45,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":46,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" essence","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":47,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" of","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":48,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" life","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":49,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" and","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":50,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":51,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_532037","logprobs":[],"output_index":0,"sequence_number":52,"text":"The name of the colour is blue, which is derived from the Greek word \"bios,\" meaning life or soul. In ancient Greece, blue was associated with the color of the sky and the gods, symbolizing the essence of life and the","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_532037","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"The name of the colour is blue, which is derived from the Greek word \"bios,\" meaning life or soul. In ancient Greece, blue was associated with the color of the sky and the gods, symbolizing the essence of life and the","type":"output_text"},"sequence_number":53,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"The name of the colour is blue, which is derived from the Greek word \"bios,\" meaning life or soul. In ancient Greece, blue was associated with the color of the sky and the gods, symbolizing the essence of life and the","type":"output_text"}],"id":"msg_532037","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":54,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798229996,"created_at":1798229996,"error":null,"frequency_penalty":0,"id":"resp_567749","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"The name of the colour is blue, which is derived from the Greek word \"bios,\" meaning life or soul. In ancient Greece, blue was associated with the color of the sky and the gods, symbolizing the essence of life and the","type":"output_text"}],"id":"msg_532037","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":13,"input_tokens_details":{"cached_tokens":0},"output_tokens":48,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":61}},"sequence_number":55,"type":"response.completed"}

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
