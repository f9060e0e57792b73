tier: extended
why: A tool that reads a file may return a document.
source: https://github.com/BerriAI/litellm/pull/38261
about: [media, tool.call, tool.result]
faults: [document-dropped]
request:
  responses:
    input:
      - {role: user, content: "What is the total of invoice 7?"}
      - {type: function_call, call_id: call_a1, name: open_invoice, arguments: '{"number": 7}'}
      - type: function_call_output
        call_id: call_a1
        output:
          - type: input_file
            filename: invoice.pdf
            file_data: data:application/pdf;base64,JVBERi0xLjQKMSAwIG9iago8PC9UeXBlL0NhdGFsb2cvUGFnZXMgMiAwIFI+PgplbmRvYmoKMiAwIG9iago8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PgplbmRvYmoKMyAwIG9iago8PC9UeXBlL1BhZ2UvUGFyZW50IDIgMCBSL01lZGlhQm94WzAgMCA5OSAzMF0vQ29udGVudHMgNCAwIFIvUmVzb3VyY2VzPDwvRm9udDw8L0YxPDwvVHlwZS9Gb250L1N1YnR5cGUvVHlwZTEvQmFzZUZvbnQvSGVsdmV0aWNhPj4+Pj4+Pj4KZW5kb2JqCjQgMCBvYmoKPDwvTGVuZ3RoIDM3Pj4Kc3RyZWFtCkJUIC9GMSAxMiBUZiA5IDkgVGQgKFRvdGFsOiA0MikgVGogRVQKZW5kc3RyZWFtCmVuZG9iagp4cmVmCjAgNQowMDAwMDAwMDAwIDY1NTM1IGYgCjAwMDAwMDAwMDkgMDAwMDAgbiAKMDAwMDAwMDA1NCAwMDAwMCBuIAowMDAwMDAwMTA1IDAwMDAwIG4gCjAwMDAwMDAyNTYgMDAwMDAgbiAKdHJhaWxlcgo8PC9TaXplIDUvUm9vdCAxIDAgUj4+CnN0YXJ0eHJlZgozNDEKJSVFT0YK
    tools:
      - type: function
        name: open_invoice
        description: Opens an invoice.
        parameters: {type: object, properties: {number: {type: integer}}, required: [number]}
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "What is the total of invoice 7?"}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: open_invoice, input: {number: 7}}]}
      - role: user
        content:
          - type: tool_result
            tool_use_id: call_a1
            content:
              - type: document
                source:
                  type: base64
                  media_type: application/pdf
                  data: JVBERi0xLjQKMSAwIG9iago8PC9UeXBlL0NhdGFsb2cvUGFnZXMgMiAwIFI+PgplbmRvYmoKMiAwIG9iago8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PgplbmRvYmoKMyAwIG9iago8PC9UeXBlL1BhZ2UvUGFyZW50IDIgMCBSL01lZGlhQm94WzAgMCA5OSAzMF0vQ29udGVudHMgNCAwIFIvUmVzb3VyY2VzPDwvRm9udDw8L0YxPDwvVHlwZS9Gb250L1N1YnR5cGUvVHlwZTEvQmFzZUZvbnQvSGVsdmV0aWNhPj4+Pj4+Pj4KZW5kb2JqCjQgMCBvYmoKPDwvTGVuZ3RoIDM3Pj4Kc3RyZWFtCkJUIC9GMSAxMiBUZiA5IDkgVGQgKFRvdGFsOiA0MikgVGogRVQKZW5kc3RyZWFtCmVuZG9iagp4cmVmCjAgNQowMDAwMDAwMDAwIDY1NTM1IGYgCjAwMDAwMDAwMDkgMDAwMDAgbiAKMDAwMDAwMDA1NCAwMDAwMCBuIAowMDAwMDAwMTA1IDAwMDAwIG4gCjAwMDAwMDAyNTYgMDAwMDAgbiAKdHJhaWxlcgo8PC9TaXplIDUvUm9vdCAxIDAgUj4+CnN0YXJ0eHJlZgozNDEKJSVFT0YK
    tools:
      - name: open_invoice
        description: Opens an invoice.
        input_schema: {type: object, properties: {number: {type: integer}}, required: [number]}
  converse:
    messages:
      - {role: user, content: [{text: "What is the total of invoice 7?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: open_invoice, input: {number: 7}}}]}
      - role: user
        content:
          - toolResult:
              toolUseId: call_a1
              content:
                - document:
                    format: pdf
                    name: Document 1
                    source:
                      bytes: JVBERi0xLjQKMSAwIG9iago8PC9UeXBlL0NhdGFsb2cvUGFnZXMgMiAwIFI+PgplbmRvYmoKMiAwIG9iago8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PgplbmRvYmoKMyAwIG9iago8PC9UeXBlL1BhZ2UvUGFyZW50IDIgMCBSL01lZGlhQm94WzAgMCA5OSAzMF0vQ29udGVudHMgNCAwIFIvUmVzb3VyY2VzPDwvRm9udDw8L0YxPDwvVHlwZS9Gb250L1N1YnR5cGUvVHlwZTEvQmFzZUZvbnQvSGVsdmV0aWNhPj4+Pj4+Pj4KZW5kb2JqCjQgMCBvYmoKPDwvTGVuZ3RoIDM3Pj4Kc3RyZWFtCkJUIC9GMSAxMiBUZiA5IDkgVGQgKFRvdGFsOiA0MikgVGogRVQKZW5kc3RyZWFtCmVuZG9iagp4cmVmCjAgNQowMDAwMDAwMDAwIDY1NTM1IGYgCjAwMDAwMDAwMDkgMDAwMDAgbiAKMDAwMDAwMDA1NCAwMDAwMCBuIAowMDAwMDAwMTA1IDAwMDAwIG4gCjAwMDAwMDAyNTYgMDAwMDAgbiAKdHJhaWxlcgo8PC9TaXplIDUvUm9vdCAxIDAgUj4+CnN0YXJ0eHJlZgozNDEKJSVFT0YK
    toolConfig:
      tools:
        - toolSpec:
            name: open_invoice
            description: Opens an invoice.
            inputSchema: {json: {type: object, properties: {number: {type: integer}}, required: [number]}}
