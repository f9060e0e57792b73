tier: extended
why: A model can spend its whole limit on reasoning, and the empty answer is a truncation, not a server error.
source: https://github.com/BerriAI/litellm/pull/40833
about: [stop.state]
faults: [truncation-as-completion]
response:
  chat:
    id: chatcmpl-qStnUAjbDHAWjD
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: "", refusal: null}
        logprobs: null
        finish_reason: length
    usage:
      prompt_tokens: 21
      completion_tokens: 64
      total_tokens: 85
      prompt_tokens_details: {cached_tokens: 0}
      completion_tokens_details: {reasoning_tokens: 64}
  responses:
    id: resp_a92b675008db0c70168c30f3
    object: response
    created_at: 1790000000
    status: incomplete
    model: gpt-5.4
    output: [{id: rs_182bcef08638861d06c03a17, type: reasoning, summary: []}]
    error: null
    incomplete_details: {reason: max_output_tokens}
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage:
      input_tokens: 21
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 64
      output_tokens_details: {reasoning_tokens: 64}
      total_tokens: 85
  messages:
    id: msg_01qStnUAjbDHAWjDDz
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: thinking
        thinking: First I list the primes below
        signature: EkQK1aayhIjghJF6zqPgXDbD3w+jSxsAP/nMldd9t5Pc+Q31/xSl7svDFtHmAKHYeD1d73BvFlp8qlUcn+cnEMJ6ILu0jg==
    stop_reason: max_tokens
    stop_sequence: null
    usage:
      input_tokens: 21
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 64
      output_tokens_details: {thinking_tokens: 64}
  gemini:
    candidates: [{content: {role: model}, finishReason: MAX_TOKENS, index: 0}]
    usageMetadata: {promptTokenCount: 21, thoughtsTokenCount: 64, totalTokenCount: 85}
    modelVersion: gemini-3.1-flash-lite
    responseId: qStnUAjbDHAWjDDz
  interactions:
    id: v1_qStnUAjbDHAWjDDz1xoMpiwD
    object: interaction
    model: gemini-3.1-flash-lite
    status: incomplete
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 21
      total_cached_tokens: 0
      total_output_tokens: 0
      total_thought_tokens: 64
      total_tool_use_tokens: 0
      total_tokens: 85
    steps:
      - type: thought
        summary: [{type: text, text: First I list the primes below}]
        signature: CkQBS5FWDdc+AkJXdf7xqQ6IZJf9F8FvhDtM/WZk8RUWVJmwfBDZooxl4aJQ++foQguG6I+r8eIKBVfnmucGPq/7lgqQRA==
  converse:
    output:
      message:
        role: assistant
        content:
          - reasoningContent:
              reasoningText:
                text: First I list the primes below
                signature: EkQK1aayhIjghJF6zqPgXDbD3w+jSxsAP/nMldd9t5Pc+Q31/xSl7svDFtHmAKHYeD1d73BvFlp8qlUcn+cnEMJ6ILu0jg==
    stopReason: max_tokens
    usage: {inputTokens: 21, outputTokens: 64, totalTokens: 85}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-qStnUAjbDHAWjD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-qStnUAjbDHAWjD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: length}]}
    - {id: chatcmpl-qStnUAjbDHAWjD, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 21, completion_tokens: 64, total_tokens: 85, prompt_tokens_details: {cached_tokens: 0}, completion_tokens_details: {reasoning_tokens: 64}}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_a92b675008db0c70168c30f3, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_a92b675008db0c70168c30f3, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_182bcef08638861d06c03a17, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_182bcef08638861d06c03a17, type: reasoning, summary: []}, sequence_number: 3}
    - {type: response.incomplete, response: {id: resp_a92b675008db0c70168c30f3, object: response, created_at: 1790000000, status: incomplete, model: gpt-5.4, output: [{id: rs_182bcef08638861d06c03a17, type: reasoning, summary: []}], error: null, incomplete_details: {reason: max_output_tokens}, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 21, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 64, output_tokens_details: {reasoning_tokens: 64}, total_tokens: 85}}, sequence_number: 4}
  messages:
    - {type: message_start, message: {id: msg_01qStnUAjbDHAWjDDz, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 21, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: First I list the primes below}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQK1aayhIjghJF6zqPgXDbD3w+jSxsAP/nMldd9t5Pc+Q31/xSl7svDFtHmAKHYeD1d73BvFlp8qlUcn+cnEMJ6ILu0jg=="}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 21, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 64, output_tokens_details: {thinking_tokens: 64}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model}, finishReason: MAX_TOKENS, index: 0}], usageMetadata: {promptTokenCount: 21, thoughtsTokenCount: 64, totalTokenCount: 85}, modelVersion: gemini-3.1-flash-lite, responseId: qStnUAjbDHAWjDDz}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_qStnUAjbDHAWjDDz1xoMpiwD, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_qStnUAjbDHAWjDDz1xoMpiwD, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: First I list the primes below}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBS5FWDdc+AkJXdf7xqQ6IZJf9F8FvhDtM/WZk8RUWVJmwfBDZooxl4aJQ++foQguG6I+r8eIKBVfnmucGPq/7lgqQRA=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_qStnUAjbDHAWjDDz1xoMpiwD, object: interaction, model: gemini-3.1-flash-lite, status: incomplete, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 21, total_cached_tokens: 0, total_output_tokens: 0, total_thought_tokens: 64, total_tool_use_tokens: 0, total_tokens: 85}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: First I list the primes below}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQK1aayhIjghJF6zqPgXDbD3w+jSxsAP/nMldd9t5Pc+Q31/xSl7svDFtHmAKHYeD1d73BvFlp8qlUcn+cnEMJ6ILu0jg==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: max_tokens}}
    - {metadata: {usage: {inputTokens: 21, outputTokens: 64, totalTokens: 85}, metrics: {latencyMs: 412}}}
