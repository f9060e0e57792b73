tier: extended
why: A Responses tool without the flag is strict where it can be, unlike a tool of any other format.
source: https://github.com/open-webui/open-webui/pull/30046
about: [tool.strict, tool.strict_default]
faults: [strict-default-flipped]
request:
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {title: {type: string}}, required: [title], additionalProperties: false}
