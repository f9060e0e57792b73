tier: extended
why: An interaction may list the steps of its request before its own, and those are no part of the answer.
source: The providers' SDK types.
response:
  interactions:
    id: v1_7Qx
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    steps:
      - {type: user_input, content: [{type: text, text: "How is the weather in Oslo?"}]}
      - {type: model_output, content: [{type: text, text: It is mild.}]}
