tier: extended
why: Compatible hosts take audio in Responses, in Chat's spelling.
source: The type `ResponseInputAudio` of OpenAI's SDK.
departs: [responses.schema, responses.schema.unknown-field]
refusable: true
request:
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "How is the weather in Oslo?"}
          - type: input_audio
            input_audio: {data: "UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA=", format: wav}
