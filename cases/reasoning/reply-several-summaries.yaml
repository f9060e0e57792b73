tier: extended
why: A Responses reasoning item can hold several summary parts, and the later ones count too.
source: The providers' SDK types.
about: [text, reasoning.text]
phases: [response, stream]
request:
  chat: {messages: [{role: user, content: "Name Norway's capital."}], reasoning_effort: low}
  responses:
    input: [{role: user, content: "Name Norway's capital."}]
    reasoning: {effort: low, summary: auto}
    store: false
    include: [reasoning.encrypted_content]
  messages:
    max_tokens: 8192
    messages: [{role: user, content: "Name Norway's capital."}]
    thinking: {type: enabled, budget_tokens: 2048}
  gemini:
    contents: [{role: user, parts: [{text: "Name Norway's capital."}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: 2048, includeThoughts: true}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Name Norway's capital."}]}]
    generation_config: {thinking_level: low, thinking_summaries: auto}
    store: false
  converse:
    messages: [{role: user, content: [{text: "Name Norway's capital."}]}]
    inferenceConfig: {maxTokens: 8192}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 2048}}
response:
  responses:
    id: resp_153ec9356dde1d18ada85dbf
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: rs_a4c75bd30b22ef7b8aff4495
        type: reasoning
        summary:
          - {type: summary_text, text: "**Recall**\n\nThe capital is Oslo."}
          - {type: summary_text, text: "**Check**\n\nBergen was, long ago."}
        encrypted_content: gAAAAABqWfutkmXwftSN5uWMC1ifIwBKhi1B4fSsq5mXB69TvpRwS0FXjAx6JaxDioHjUBKqVwdnluFg6gUBVtfnh1pA4RoU3Q==
      - id: msg_bec2a32530e5b5b707df5bac
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}]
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
      input_tokens: 15
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 46
      output_tokens_details: {reasoning_tokens: 37}
      total_tokens: 61
stream:
  responses:
    - {type: response.created, response: {id: resp_153ec9356dde1d18ada85dbf, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_153ec9356dde1d18ada85dbf, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_a4c75bd30b22ef7b8aff4495, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.reasoning_summary_part.added, item_id: rs_a4c75bd30b22ef7b8aff4495, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}, sequence_number: 3}
    - {type: response.reasoning_summary_text.delta, item_id: rs_a4c75bd30b22ef7b8aff4495, output_index: 0, summary_index: 0, delta: "**Recall**\n\nThe capital is Oslo.", sequence_number: 4}
    - {type: response.reasoning_summary_text.done, item_id: rs_a4c75bd30b22ef7b8aff4495, output_index: 0, summary_index: 0, text: "**Recall**\n\nThe capital is Oslo.", sequence_number: 5}
    - {type: response.reasoning_summary_part.done, item_id: rs_a4c75bd30b22ef7b8aff4495, output_index: 0, summary_index: 0, part: {type: summary_text, text: "**Recall**\n\nThe capital is Oslo."}, sequence_number: 6}
    - {type: response.reasoning_summary_part.added, item_id: rs_a4c75bd30b22ef7b8aff4495, output_index: 0, summary_index: 1, part: {type: summary_text, text: ""}, sequence_number: 7}
    - {type: response.reasoning_summary_text.delta, item_id: rs_a4c75bd30b22ef7b8aff4495, output_index: 0, summary_index: 1, delta: "**Check**\n\nBergen was, long ago.", sequence_number: 8}
    - {type: response.reasoning_summary_text.done, item_id: rs_a4c75bd30b22ef7b8aff4495, output_index: 0, summary_index: 1, text: "**Check**\n\nBergen was, long ago.", sequence_number: 9}
    - {type: response.reasoning_summary_part.done, item_id: rs_a4c75bd30b22ef7b8aff4495, output_index: 0, summary_index: 1, part: {type: summary_text, text: "**Check**\n\nBergen was, long ago."}, sequence_number: 10}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_a4c75bd30b22ef7b8aff4495, type: reasoning, summary: [{type: summary_text, text: "**Recall**\n\nThe capital is Oslo."}, {type: summary_text, text: "**Check**\n\nBergen was, long ago."}], encrypted_content: "gAAAAABqWfutkmXwftSN5uWMC1ifIwBKhi1B4fSsq5mXB69TvpRwS0FXjAx6JaxDioHjUBKqVwdnluFg6gUBVtfnh1pA4RoU3Q=="}, sequence_number: 11}
    - {type: response.output_item.added, output_index: 1, item: {id: msg_bec2a32530e5b5b707df5bac, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 12}
    - {type: response.content_part.added, item_id: msg_bec2a32530e5b5b707df5bac, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 13}
    - {type: response.output_text.delta, item_id: msg_bec2a32530e5b5b707df5bac, output_index: 1, content_index: 0, delta: Oslo is the capital, logprobs: [], sequence_number: 14}
    - {type: response.output_text.delta, item_id: msg_bec2a32530e5b5b707df5bac, output_index: 1, content_index: 0, delta: " of Norway.", logprobs: [], sequence_number: 15}
    - {type: response.output_text.done, item_id: msg_bec2a32530e5b5b707df5bac, output_index: 1, content_index: 0, text: Oslo is the capital of Norway., logprobs: [], sequence_number: 16}
    - {type: response.content_part.done, item_id: msg_bec2a32530e5b5b707df5bac, output_index: 1, content_index: 0, part: {type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}, sequence_number: 17}
    - {type: response.output_item.done, output_index: 1, item: {id: msg_bec2a32530e5b5b707df5bac, type: message, status: completed, role: assistant, content: [{type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}]}, sequence_number: 18}
    - {type: response.completed, response: {id: resp_153ec9356dde1d18ada85dbf, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_a4c75bd30b22ef7b8aff4495, type: reasoning, summary: [{type: summary_text, text: "**Recall**\n\nThe capital is Oslo."}, {type: summary_text, text: "**Check**\n\nBergen was, long ago."}], encrypted_content: "gAAAAABqWfutkmXwftSN5uWMC1ifIwBKhi1B4fSsq5mXB69TvpRwS0FXjAx6JaxDioHjUBKqVwdnluFg6gUBVtfnh1pA4RoU3Q=="}, {id: msg_bec2a32530e5b5b707df5bac, type: message, status: completed, role: assistant, content: [{type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 15, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 46, output_tokens_details: {reasoning_tokens: 37}, total_tokens: 61}}, sequence_number: 19}
