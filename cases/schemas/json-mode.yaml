tier: core
why: JSON mode promises an answer that parses.
source: The providers' SDK types.
about: [output.json]
request:
  chat:
    messages: [{role: user, content: Describe Oslo in JSON.}]
    response_format: {type: json_object}
  responses:
    input: [{role: user, content: Describe Oslo in JSON.}]
    text: {format: {type: json_object}}
  gemini:
    contents: [{role: user, parts: [{text: Describe Oslo in JSON.}]}]
    generationConfig: {responseMimeType: application/json}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Describe Oslo in JSON.}]}]
    response_format: {type: text, mime_type: application/json}
