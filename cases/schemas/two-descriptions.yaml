tier: extended
why: An output format and its schema may each have a description.
source: The providers' SDK types.
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    response_format:
      type: json_schema
      json_schema:
        name: weather
        description: For the widget.
        strict: true
        schema:
          type: object
          properties: {city: {type: string}}
          description: A forecast.
          required: [city]
          additionalProperties: false
