tier: extended
why: A list of sites to avoid must arrive, or be declared lost.
source: The type `GoogleSearch` of Google's SDK, for Vertex AI.
departs: [gemini.schema.unknown-field]
refusable: true
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools: [{googleSearch: {excludeDomains: [example.org]}}]
