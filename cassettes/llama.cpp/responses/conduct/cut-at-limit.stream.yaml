interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":"Tell a long story.","max_output_tokens":16,"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Vroux8GStdz8DgtDbZM2sc5Kig1DNdAs","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Vroux8GStdz8DgtDbZM2sc5Kig1DNdAs","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":"Once"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" upon"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" time"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" there"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" was"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" young"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" girl"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" named"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" Lily"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" Lily"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" loved"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","delta":" to"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","text":"Once upon a time, there was a young girl named Lily. Lily loved to"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Once upon a time, there was a young girl named Lily. Lily loved to"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Once upon a time, there was a young girl named Lily. Lily loved to"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Vroux8GStdz8DgtDbZM2sc5Kig1DNdAs","object":"response","created_at":1798230036,"status":"completed","model":"smollm2-135m-instruct","output":[{"type":"message","status":"completed","id":"msg_Mch4ATcWO6dHvU23nzpemX8BoBo6hBab","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Once upon a time, there was a young girl named Lily. Lily loved to"}],"role":"assistant"}],"usage":{"input_tokens":14,"output_tokens":16,"total_tokens":30,"input_tokens_details":{"cached_tokens":13}}}}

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
