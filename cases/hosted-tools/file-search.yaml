tier: extended
why: A vector store exists at one provider only.
source: https://github.com/farion1231/cc-switch/issues/5363
about: [hosted.tool, hosted.option]
faults: [hosted-tool-mishandled]
request:
  responses:
    input: [{role: user, content: "What does the handbook say about leave?"}]
    tools: [{type: file_search, vector_store_ids: [vs_a1b2c3]}]
