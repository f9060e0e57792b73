tier: extended
why: For Chat, images of results must follow the whole run of tool messages.
source: https://github.com/ggml-org/llama.cpp/pull/22536
about: [media, tool.call, tool.result]
faults: [tool-result-image-lost]
request:
  responses:
    input:
      - {role: user, content: Compare both windows.}
      - {type: function_call, call_id: call_a1, name: screenshot, arguments: '{"window": "left"}'}
      - {type: function_call, call_id: call_b2, name: screenshot, arguments: '{"window": "right"}'}
      - type: function_call_output
        call_id: call_a1
        output:
          - type: input_image
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
            detail: auto
      - type: function_call_output
        call_id: call_b2
        output:
          - type: input_image
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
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
      - {role: user, content: Compare both windows.}
      - role: assistant
        content:
          - {type: tool_use, id: call_a1, name: screenshot, input: {window: left}}
          - {type: tool_use, id: call_b2, name: screenshot, input: {window: right}}
      - role: user
        content:
          - type: tool_result
            tool_use_id: call_a1
            content:
              - type: image
                source:
                  type: base64
                  media_type: image/png
                  data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
          - type: tool_result
            tool_use_id: call_b2
            content:
              - type: image
                source:
                  type: base64
                  media_type: image/png
                  data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
    tools:
      - name: screenshot
        description: Takes a picture of a window.
        input_schema: {type: object, properties: {window: {type: string}}, required: [window]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: Compare both windows.}]}
      - {type: function_call, id: call_a1, name: screenshot, arguments: {window: left}}
      - {type: function_call, id: call_b2, name: screenshot, arguments: {window: right}}
      - type: function_result
        call_id: call_a1
        name: screenshot
        result:
          - type: image
            mime_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
      - type: function_result
        call_id: call_b2
        name: screenshot
        result:
          - type: image
            mime_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
    tools:
      - type: function
        name: screenshot
        description: Takes a picture of a window.
        parameters: {type: object, properties: {window: {type: string}}, required: [window]}
  converse:
    messages:
      - {role: user, content: [{text: Compare both windows.}]}
      - role: assistant
        content:
          - {toolUse: {toolUseId: call_a1, name: screenshot, input: {window: left}}}
          - {toolUse: {toolUseId: call_b2, name: screenshot, input: {window: right}}}
      - role: user
        content:
          - toolResult:
              toolUseId: call_a1
              content:
                - image:
                    format: png
                    source:
                      bytes: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
          - toolResult:
              toolUseId: call_b2
              content:
                - image:
                    format: png
                    source:
                      bytes: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
    toolConfig:
      tools:
        - toolSpec:
            name: screenshot
            description: Takes a picture of a window.
            inputSchema: {json: {type: object, properties: {window: {type: string}}, required: [window]}}
