tier: extended
why: An output format's own description tells the model what it is for.
source: The providers' SDK types.
request:
  responses:
    input: "How is the weather in Oslo?"
    text:
      format:
        type: json_schema
        name: forecast
        description: A forecast for one city.
        schema: {type: object, properties: {summary: {type: string}}, required: [summary], additionalProperties: false}
        strict: true
  converse:
    messages:
      - {role: user, content: [{text: "How is the weather in Oslo?"}]}
    outputConfig:
      textFormat:
        type: json_schema
        structure:
          jsonSchema:
            name: The forecast. The forecast. The forecast. The forecast. The forecast. For one city
            description: A forecast for one city.
            schema: '{"type": "object", "properties": {"summary": {"type": "string"}}, "required": ["summary"], "additionalProperties": false}'
