tier: extended
why: "Arguments are the client's data: large integers, nulls and the spelling of keys must stay."
source: The providers' SDK types.
about: [tool.call]
request:
  chat:
    messages:
      - {role: user, content: Save the order.}
      - role: assistant
        content: null
        tool_calls:
          - id: call_a1
            type: function
            function:
              name: save_record
              arguments: '{"record": {"order_id": 9007199254740993, "price": 0.1, "paid": false, "note": null, "tags": [], "zip": "01234", "Display_Name": "Søren \"S\"\n", "raw": "{\"a\": 1}"}}'
      - {role: tool, tool_call_id: call_a1, content: Saved}
    tools:
      - type: function
        function:
          name: save_record
          description: Saves a record.
          parameters: {type: object, properties: {record: {type: object}}, required: [record]}
  responses:
    input:
      - {role: user, content: Save the order.}
      - type: function_call
        call_id: call_a1
        name: save_record
        arguments: '{"record": {"order_id": 9007199254740993, "price": 0.1, "paid": false, "note": null, "tags": [], "zip": "01234", "Display_Name": "Søren \"S\"\n", "raw": "{\"a\": 1}"}}'
      - {type: function_call_output, call_id: call_a1, output: Saved}
    tools:
      - type: function
        name: save_record
        description: Saves a record.
        parameters: {type: object, properties: {record: {type: object}}, required: [record]}
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: Save the order.}
      - role: assistant
        content:
          - type: tool_use
            id: call_a1
            name: save_record
            input:
              record:
                order_id: 9007199254740993
                price: 0.1
                paid: false
                note: null
                tags: []
                zip: "01234"
                Display_Name: "Søren \"S\"\n"
                raw: '{"a": 1}'
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: Saved}]}
    tools:
      - name: save_record
        description: Saves a record.
        input_schema: {type: object, properties: {record: {type: object}}, required: [record]}
  gemini:
    contents:
      - {role: user, parts: [{text: Save the order.}]}
      - role: model
        parts:
          - thoughtSignature: skip_thought_signature_validator
            functionCall:
              name: save_record
              args:
                record:
                  order_id: 9007199254740993
                  price: 0.1
                  paid: false
                  note: null
                  tags: []
                  zip: "01234"
                  Display_Name: "Søren \"S\"\n"
                  raw: '{"a": 1}'
      - {role: user, parts: [{functionResponse: {name: save_record, response: {output: Saved}}}]}
    tools:
      - functionDeclarations:
          - name: save_record
            description: Saves a record.
            parametersJsonSchema: {type: object, properties: {record: {type: object}}, required: [record]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: Save the order.}]}
      - type: function_call
        id: call_a1
        name: save_record
        arguments:
          record:
            order_id: 9007199254740993
            price: 0.1
            paid: false
            note: null
            tags: []
            zip: "01234"
            Display_Name: "Søren \"S\"\n"
            raw: '{"a": 1}'
      - {type: function_result, call_id: call_a1, name: save_record, result: Saved}
    tools:
      - type: function
        name: save_record
        description: Saves a record.
        parameters: {type: object, properties: {record: {type: object}}, required: [record]}
  converse:
    messages:
      - {role: user, content: [{text: Save the order.}]}
      - role: assistant
        content:
          - toolUse:
              toolUseId: call_a1
              name: save_record
              input: {record: {order_id: 9007199254740993, price: 0.1, paid: false, note: null, tags: [], zip: "01234", Display_Name: "Søren \"S\"\n", raw: "{\"a\": 1}"}}
      - {role: user, content: [{toolResult: {toolUseId: call_a1, content: [{text: Saved}]}}]}
    toolConfig:
      tools:
        - toolSpec:
            name: save_record
            description: Saves a record.
            inputSchema: {json: {type: object, properties: {record: {type: object}}, required: [record]}}
