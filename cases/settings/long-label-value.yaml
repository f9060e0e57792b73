tier: extended
why: OpenAI takes a label's value of 512 characters at most.
source: The providers' SDK types.
about: [metadata.labels]
variations: none
providers: [chat, responses, converse]
fill:
  VALUE: {text: v, times: 513}
request:
  interactions:
    input: "How is the weather in Oslo?"
    store: true
    labels: {k: <<VALUE>>}
