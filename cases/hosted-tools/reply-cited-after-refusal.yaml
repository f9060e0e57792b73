tier: extended
why: Chat's offsets count only the content, so a refusal before it must not move a citation.
source: The providers' SDK types.
response:
  responses:
    id: resp_7Qx
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_7Qx
        type: message
        status: completed
        role: assistant
        content:
          - {type: refusal, refusal: No forecast.}
          - type: output_text
            text: It is mild in Oslo today.
            annotations:
              - {type: url_citation, url: "https://example.com/oslo", title: Oslo, start_index: 6, end_index: 18}
    parallel_tool_calls: true
    tool_choice: auto
    tools: []
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, refusal: No forecast.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {content: It is mild in Oslo today.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {annotations: [{type: url_citation, url_citation: {url: "https://example.com/oslo", title: Oslo, start_index: 6, end_index: 18}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - "[DONE]"
