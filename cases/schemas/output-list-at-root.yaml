tier: extended
why: Google takes a list as the whole answer, and OpenAI demands an object.
source: The providers' SDK types.
about: [output.schema]
request:
  gemini:
    contents: [{role: user, parts: [{text: List three fjords.}]}]
    generationConfig: {responseMimeType: application/json, responseJsonSchema: {type: array, items: {type: string}}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: List three fjords.}]}]
    response_format: {type: text, mime_type: application/json, schema: {type: array, items: {type: string}}}
