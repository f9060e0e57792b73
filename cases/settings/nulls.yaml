tier: extended
why: Typed clients send null for what is unset, and a null is not a value to pass on.
source: The providers' SDK types.
about: [text]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    temperature: null
    top_p: null
    max_tokens: null
    stop: null
    seed: null
    "n": null
    stream: null
  responses:
    input: [{role: user, content: Name a colour.}]
    instructions: null
    temperature: null
    max_output_tokens: null
    reasoning: null
    previous_response_id: null
    metadata: null
