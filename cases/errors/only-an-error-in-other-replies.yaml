tier: extended
why: A host may answer 200 with nothing but an error.
source: OpenRouter's guide to errors.
phases: [response]
variations: none
about: [error.message]
departs: [responses.schema]
response:
  responses:
    error: {code: server_error, message: The upstream is down.}
