tier: extended
why: JSON output must not be emulated by a forced tool, which Claude refuses while it thinks.
source: https://github.com/BerriAI/litellm/issues/8901
about: [reasoning.effort, output.schema]
faults: [incompatible-parameters]
request:
  chat:
    messages: [{role: user, content: "Is 391 a prime?"}]
    reasoning_effort: low
    response_format:
      type: json_schema
      json_schema:
        name: answer
        schema: {type: object, properties: {prime: {type: boolean}}, required: [prime], additionalProperties: false}
        strict: true
  responses:
    input: [{role: user, content: "Is 391 a prime?"}]
    reasoning: {effort: low}
    text:
      format:
        type: json_schema
        name: answer
        schema: {type: object, properties: {prime: {type: boolean}}, required: [prime], additionalProperties: false}
        strict: true
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Is 391 a prime?"}]}]
    response_format:
      type: text
      mime_type: application/json
      schema: {type: object, properties: {prime: {type: boolean}}, required: [prime], additionalProperties: false}
    generation_config: {thinking_level: low}
