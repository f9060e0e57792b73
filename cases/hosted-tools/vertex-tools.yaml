tier: extended
why: Vertex AI's own tools have no counterpart, and each is declared.
source: Vertex AI's discovery document.
refusable: true
departs: [gemini.schema.unknown-field]
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools:
      - {enterpriseWebSearch: {}}
      - {retrieval: {vertexAiSearch: {datastore: projects/p/locations/global/collections/c/dataStores/d}}}
