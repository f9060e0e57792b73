tier: extended
why: Tools of one name in two namespaces must stay apart, in the history too.
source: https://github.com/BerriAI/litellm/pull/32536
about: [tool.definition, tool.call, tool.result]
faults: [namespace-tool-lost]
request:
  responses:
    input:
      - {role: user, content: Find the mail about the ferry.}
      - {type: function_call, call_id: call_a1, name: search, arguments: '{"query": "ferry"}', namespace: mail}
      - {type: function_call_output, call_id: call_a1, output: One mail found.}
    tools:
      - type: namespace
        name: mail
        description: The mailbox.
        tools:
          - type: function
            name: search
            description: Searches mail.
            parameters: {type: object, properties: {query: {type: string}}, required: [query]}
            strict: false
      - type: namespace
        name: files
        description: The shared drive.
        tools:
          - type: function
            name: search
            description: Searches files.
            parameters: {type: object, properties: {query: {type: string}}, required: [query]}
            strict: false
