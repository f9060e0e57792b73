interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":"Name a colour.","stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_iQ7tthXhvrKGYpzv9YqBKg9fp7MA2bEG","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_iQ7tthXhvrKGYpzv9YqBKg9fp7MA2bEG","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","delta":" colour"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","delta":" indigo"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","text":"The colour is indigo."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The colour is indigo."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The colour is indigo."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_iQ7tthXhvrKGYpzv9YqBKg9fp7MA2bEG","object":"response","created_at":1798230009,"status":"completed","model":"smollm2-135m-instruct","output":[{"type":"message","status":"completed","id":"msg_Z2q2xF43enCbwra0hZLNs6wXV0ubApBy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The colour is indigo."}],"role":"assistant"}],"usage":{"input_tokens":13,"output_tokens":6,"total_tokens":19,"input_tokens_details":{"cached_tokens":12}}}}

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
