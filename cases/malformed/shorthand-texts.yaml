tier: extended
why: A text in the place of a list of parts is converted or refused, and never dropped.
source: Google's SDK takes these, and clients that write their own JSON copy its examples.
refusable: true
variations: none
departs: [gemini.schema, interactions.schema]
about: [text]
request:
  gemini:
    systemInstruction: Be brief.
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
  interactions: {input: [{type: user_input, content: "How is the weather in Oslo?"}]}
