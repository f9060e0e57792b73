tier: extended
why: A proxy may send an error under the status 200, and it is still a failure.
source: The providers' SDK types.
phases: [response]
departs: [messages.schema, gemini.schema, gemini.schema.unknown-field]
variations: none
response:
  messages: {type: error, error: {type: overloaded_error, message: Overloaded}}
  gemini: {error: {code: 503, message: The model is overloaded., status: UNAVAILABLE}}
