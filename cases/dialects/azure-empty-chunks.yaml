tier: extended
why: Azure opens with a chunk that has no choices and an empty id, and sends filter results in choices without a delta.
source: https://github.com/BerriAI/litellm/pull/25638
about: [text, stop.state]
faults: [metadata-chunk-breaks-stream]
departs: [chat.schema]
stream:
  chat:
    - {id: "", object: "", created: 0, model: "", choices: [], prompt_filter_results: [{prompt_index: 0, content_filter_results: {hate: {filtered: false, severity: safe}}}]}
    - {id: chatcmpl-d2vQ5deyJU3hh2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-d2vQ5deyJU3hh2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Oslo is the capital}, finish_reason: null}]}
    - {id: "", object: "", created: 0, model: "", choices: [{index: 0, finish_reason: null, content_filter_results: {hate: {filtered: false, severity: safe}}, content_filter_offsets: {check_offset: 0, start_offset: 0, end_offset: 19}}]}
    - {id: chatcmpl-d2vQ5deyJU3hh2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " of Norway."}, finish_reason: null}]}
    - {id: chatcmpl-d2vQ5deyJU3hh2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-d2vQ5deyJU3hh2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 33, completion_tokens: 9, total_tokens: 42}}
    - "[DONE]"
