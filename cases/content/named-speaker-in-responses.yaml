tier: extended
why: Clients that were written for Chat name a speaker in Responses too.
source: The providers' SDK types, which it breaks.
departs: [responses.schema.unknown-field]
refusable: true
request:
  responses:
    input: [{role: user, content: "How is the weather in Oslo?", name: ada}]
