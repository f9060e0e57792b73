tier: extended
why: A message that has no content gets a refusal, or is left out.
source: The providers' SDK types, which it breaks.
variations: none
departs: [chat.schema, responses.schema]
refusable: true
request:
  responses:
    input: [{role: user}, {role: user, content: "How is the weather in Oslo?"}]
  chat:
    messages: [{role: user}, {role: user, content: "How is the weather in Oslo?"}]
