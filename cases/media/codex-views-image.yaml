tier: extended
why: Codex returns an image as the whole output of a call.
source: Authored in the shape of Codex's requests.
about: [media, tool.call, tool.result]
faults: [tool-result-image-lost]
tags: [codex]
request:
  responses:
    instructions: You are a coding agent in a terminal.
    input:
      - {type: message, role: developer, content: [{type: input_text, text: You may write only inside /project.}]}
      - type: message
        role: user
        content: [{type: input_text, text: "<environment_context>\n  <cwd>/project</cwd>\n</environment_context>"}]
      - {type: message, role: user, content: [{type: input_text, text: Describe the logo.}]}
      - {type: function_call, call_id: call_a1, name: view_image, arguments: '{"path": "logo.png"}'}
      - type: function_call_output
        call_id: call_a1
        output:
          - type: input_image
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
    tools:
      - type: function
        name: view_image
        description: Shows an image file.
        strict: false
        parameters: {type: object, properties: {path: {type: string}}, required: [path], additionalProperties: false}
    tool_choice: auto
    parallel_tool_calls: true
    reasoning: {effort: medium, summary: auto}
    include: [reasoning.encrypted_content]
    store: false
    stream: true
    prompt_cache_key: thread-91c0
