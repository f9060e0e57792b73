tier: extended
why: OpenAI takes any 512 characters as a label's value, and Bedrock only 256 plain ones.
source: The providers' SDK types.
about: [metadata.labels]
fill:
  VALUE: {text: é!, times: 256}
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    store: true
    metadata: {kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk: <<VALUE>>}
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    store: true
    metadata: {kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk: <<VALUE>>}
