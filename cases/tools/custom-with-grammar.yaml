tier: extended
why: A custom tool takes free text, and its grammar is the only account of that text.
source: https://github.com/looplj/axonhub/issues/860
about: [tool.definition, tool.grammar]
faults: [custom-tool-lost]
request:
  chat:
    messages: [{role: user, content: Add 2 and 3.}]
    tools:
      - type: custom
        custom:
          name: calculate
          description: Works out a sum.
          format: {type: grammar, grammar: {syntax: regex, definition: "[0-9]+( [+*] [0-9]+)*"}}
  responses:
    input: [{role: user, content: Add 2 and 3.}]
    tools:
      - type: custom
        name: calculate
        description: Works out a sum.
        format: {type: grammar, syntax: regex, definition: "[0-9]+( [+*] [0-9]+)*"}
