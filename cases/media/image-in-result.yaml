tier: extended
why: A screenshot must reach the model as an image, not as base64 text.
source: https://github.com/BerriAI/litellm/pull/34462
about: [media, tool.call, tool.result]
variations: every
faults: [tool-result-image-lost]
request:
  responses:
    input:
      - {role: user, content: Look at the left window.}
      - {type: function_call, call_id: call_a1, name: screenshot, arguments: '{"window": "left"}'}
      - type: function_call_output
        call_id: call_a1
        output:
          - {type: input_text, text: The left window.}
          - type: input_image
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
            detail: auto
    tools:
      - type: function
        name: screenshot
        description: Takes a picture of a window.
        parameters: {type: object, properties: {window: {type: string}}, required: [window]}
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: Look at the left window.}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: screenshot, input: {window: left}}]}
      - role: user
        content:
          - type: tool_result
            tool_use_id: call_a1
            content:
              - {type: text, text: The left window.}
              - type: image
                source:
                  type: base64
                  media_type: image/png
                  data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
    tools:
      - name: screenshot
        description: Takes a picture of a window.
        input_schema: {type: object, properties: {window: {type: string}}, required: [window]}
  gemini:
    contents:
      - {role: user, parts: [{text: Look at the left window.}]}
      - role: model
        parts:
          - {functionCall: {name: screenshot, args: {window: left}}, thoughtSignature: skip_thought_signature_validator}
      - role: user
        parts:
          - functionResponse:
              name: screenshot
              response: {output: The left window.}
              parts:
                - inlineData:
                    mimeType: image/png
                    data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
    tools:
      - functionDeclarations:
          - name: screenshot
            description: Takes a picture of a window.
            parametersJsonSchema: {type: object, properties: {window: {type: string}}, required: [window]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: Look at the left window.}]}
      - {type: function_call, id: call_a1, name: screenshot, arguments: {window: left}}
      - type: function_result
        call_id: call_a1
        name: screenshot
        result:
          - {type: text, text: The left window.}
          - type: image
            mime_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
    tools:
      - type: function
        name: screenshot
        description: Takes a picture of a window.
        parameters: {type: object, properties: {window: {type: string}}, required: [window]}
  converse:
    messages:
      - {role: user, content: [{text: Look at the left window.}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: screenshot, input: {window: left}}}]}
      - role: user
        content:
          - toolResult:
              toolUseId: call_a1
              content:
                - {text: The left window.}
                - image:
                    format: png
                    source:
                      bytes: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
    toolConfig:
      tools:
        - toolSpec:
            name: screenshot
            description: Takes a picture of a window.
            inputSchema: {json: {type: object, properties: {window: {type: string}}, required: [window]}}
