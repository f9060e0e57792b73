tier: extended
why: OpenAI refuses JSON mode unless the conversation mentions JSON, and Google does not.
source: The providers' SDK types.
about: [output.json]
request:
  gemini:
    contents: [{role: user, parts: [{text: Describe Oslo.}]}]
    generationConfig: {responseMimeType: application/json}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Describe Oslo.}]}]
    response_format: {type: text, mime_type: application/json}
