tier: extended
why: A classifier reads its confidence from the log probabilities that it asked for.
source: The providers' SDK types.
about: [text, logprobs]
variations: every
providers: [chat, responses, gemini]
phases: [response, stream]
models: {gemini: gemini-2.0-flash}
request:
  chat: {messages: [{role: user, content: "Is ice cold? Answer in one word."}], logprobs: true}
  responses:
    input: [{role: user, content: "Is ice cold? Answer in one word."}]
    include: [message.output_text.logprobs]
  gemini:
    contents: [{role: user, parts: [{text: "Is ice cold? Answer in one word."}]}]
    generationConfig: {responseLogprobs: true}
response:
  chat:
    id: chatcmpl-sXl7MLnTS8ZYdy
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: "Yes", refusal: null}
        logprobs:
          content: [{token: "Yes", logprob: -0.25, bytes: [89, 101, 115], top_logprobs: []}]
          refusal: null
        finish_reason: stop
    usage: {prompt_tokens: 16, completion_tokens: 1, total_tokens: 17}
  responses:
    id: resp_b1797b30b9d34bc65877ec98
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_0eca0917294adb1bab19bbeb
        type: message
        status: completed
        role: assistant
        content:
          - type: output_text
            text: "Yes"
            annotations: []
            logprobs: [{token: "Yes", logprob: -0.25, bytes: [89, 101, 115], top_logprobs: []}]
    error: null
    incomplete_details: null
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage:
      input_tokens: 16
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 1
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 17
  gemini:
    candidates:
      - content: {role: model, parts: [{text: "Yes"}]}
        finishReason: STOP
        index: 0
        logprobsResult: {chosenCandidates: [{token: "Yes", logProbability: -0.25}]}
    usageMetadata: {promptTokenCount: 16, candidatesTokenCount: 1, totalTokenCount: 17}
    modelVersion: gemini-3.1-flash-lite
    responseId: sXl7MLnTS8ZYdyYI
stream:
  chat:
    - {id: chatcmpl-sXl7MLnTS8ZYdy, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-sXl7MLnTS8ZYdy, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "Yes"}, finish_reason: null, logprobs: {content: [{token: "Yes", logprob: -0.25, bytes: [89, 101, 115], top_logprobs: []}], refusal: null}}]}
    - {id: chatcmpl-sXl7MLnTS8ZYdy, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-sXl7MLnTS8ZYdy, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 16, completion_tokens: 1, total_tokens: 17}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_b1797b30b9d34bc65877ec98, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_b1797b30b9d34bc65877ec98, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_0eca0917294adb1bab19bbeb, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_0eca0917294adb1bab19bbeb, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_0eca0917294adb1bab19bbeb, output_index: 0, content_index: 0, delta: "Yes", logprobs: [{token: "Yes", logprob: -0.25, top_logprobs: []}], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_0eca0917294adb1bab19bbeb, output_index: 0, content_index: 0, text: "Yes", logprobs: [{token: "Yes", logprob: -0.25, top_logprobs: []}], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_0eca0917294adb1bab19bbeb, output_index: 0, content_index: 0, part: {type: output_text, text: "Yes", annotations: [], logprobs: [{token: "Yes", logprob: -0.25, bytes: [89, 101, 115], top_logprobs: []}]}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_0eca0917294adb1bab19bbeb, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Yes", annotations: [], logprobs: [{token: "Yes", logprob: -0.25, bytes: [89, 101, 115], top_logprobs: []}]}]}, sequence_number: 7}
    - {type: response.completed, response: {id: resp_b1797b30b9d34bc65877ec98, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_0eca0917294adb1bab19bbeb, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Yes", annotations: [], logprobs: [{token: "Yes", logprob: -0.25, bytes: [89, 101, 115], top_logprobs: []}]}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 16, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 1, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}, sequence_number: 8}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "Yes"}]}, finishReason: STOP, index: 0, logprobsResult: {chosenCandidates: [{token: "Yes", logProbability: -0.25}]}}], usageMetadata: {promptTokenCount: 16, candidatesTokenCount: 1, totalTokenCount: 17}, modelVersion: gemini-3.1-flash-lite, responseId: sXl7MLnTS8ZYdyYI}
