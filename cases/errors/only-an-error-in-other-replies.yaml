tier: extended
why: A host may answer 200 with nothing but an error.
source: Proxies that have sent their status already.
phases: [response]
variations: none
about: [error.message]
departs: [interactions.schema, responses.schema]
response:
  responses:
    error: {code: server_error, message: The upstream is down.}
  interactions:
    error: {code: api_error, message: The upstream is down.}
