tier: extended
why: Two pages may support one passage, and passages may overlap.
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
          - type: output_text
            text: It is mild in Oslo today.
            annotations:
              - {type: url_citation, url: "https://example.com/a", title: a, start_index: 0, end_index: 10}
              - {type: url_citation, url: "https://example.com/b", title: b, start_index: 0, end_index: 10}
              - {type: url_citation, url: "https://example.com/c", title: c, start_index: 6, end_index: 18}
    parallel_tool_calls: true
    tool_choice: auto
    tools: []
  gemini:
    candidates:
      - content: {role: model, parts: [{text: It is mild in Oslo today.}]}
        finishReason: STOP
        index: 0
        groundingMetadata:
          groundingChunks: [{web: {uri: "https://example.com/a", title: a}}, {web: {uri: "https://example.com/b", title: b}}]
          groundingSupports:
            - {segment: {startIndex: 0, endIndex: 10, text: It is mild}, groundingChunkIndices: [0, 1]}
            - {segment: {startIndex: 6, endIndex: 18, text: mild in Oslo}, groundingChunkIndices: [1]}
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
