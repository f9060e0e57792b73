tier: extended
why: Some models of Bedrock hear and watch, and Converse takes no audio in a result.
source: The providers' SDK types.
providers: [converse]
models: {converse: mistral.voxtral-small-24b-2507}
request:
  interactions:
    input:
      - type: user_input
        content:
          - {type: audio, mime_type: audio/wav, data: UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA=}
          - {type: video, mime_type: video/mp4, data: AAAAFGZ0eXBpc29tAAAAAGlzb20=}
          - {type: text, text: "What is this?"}
  gemini:
    contents:
      - {role: user, parts: [{text: "What do you hear?"}]}
      - {role: model, parts: [{functionCall: {name: record, args: {}}, thoughtSignature: skip_thought_signature_validator}]}
      - role: user
        parts:
          - functionResponse:
              name: record
              response: {output: Done.}
              parts: [{inlineData: {mimeType: audio/wav, data: UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA=}}]
    tools: [{functionDeclarations: [{name: record, description: Records a sound.}]}]
