tier: extended
why: Both Google formats take a single turn without a role.
source: The providers' SDK types.
about: [text]
request:
  gemini:
    contents: [{parts: [{text: Name a colour.}]}]
  interactions:
    input: [{type: text, text: Name a colour.}]
