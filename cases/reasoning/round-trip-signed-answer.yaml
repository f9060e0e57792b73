tier: extended
why: A signature also comes with a plain answer, and Gemini streams it last, on an empty text.
source: https://github.com/maximhq/bifrost/issues/5638
about: [text, signature]
faults: [thinking-signature-lost]
next_turn: {echo: everything}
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
    id: resp_480bc51807953031a87c7dbb
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: rs_ed99d75f412c0806fe00c87c
        type: reasoning
        summary: [{type: summary_text, text: "Norway's seat of government is in Oslo."}]
        encrypted_content: gAAAAABqp3vkG7MB1zbbW40P6UxJaYgUqOGNR5mJvSQIVQ7dtTw8TjGaLYUJkr9MqPJS1RnybVaSP5CMJJ8GyHTPyA2yiggLKQ==
      - id: msg_2483736b034f04804fe8609b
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
      input_tokens: 26
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 38
      output_tokens_details: {reasoning_tokens: 29}
      total_tokens: 64
  messages:
    id: msg_01SAvFGAeVMDGofH27
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: thinking
        thinking: Norway's seat of government is in Oslo.
        signature: EkQKFEm2zW08ai2R8COK4RicXxSVDLmKgW+DvTES235BKU3CuafVieRP+23hIkhVV8VByZKUWcfeADongL5kGGma/GqIIw==
      - {type: text, text: Oslo is the capital of Norway.}
    stop_reason: end_turn
    stop_sequence: null
    usage:
      input_tokens: 26
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 38
      output_tokens_details: {thinking_tokens: 29}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {text: "Norway's seat of government is in Oslo.", thought: true}
            - text: Oslo is the capital of Norway.
              thoughtSignature: CkQB6y7X/R+DfCdzD/11Agi7P7kEwry1GZOEobt1xsa46GYExC7NwJ5u+UUk5Wd7F9qVMWZUy6BL07Mn4IEwhDK4s1akEw==
        finishReason: STOP
        index: 0
    usageMetadata:
      promptTokenCount: 26
      candidatesTokenCount: 9
      thoughtsTokenCount: 29
      totalTokenCount: 64
    modelVersion: gemini-3.1-flash-lite
    responseId: SAvFGAeVMDGofH27
  interactions:
    id: v1_SAvFGAeVMDGofH27LWJJ6tJ5
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 26
      total_cached_tokens: 0
      total_output_tokens: 9
      total_thought_tokens: 29
      total_tool_use_tokens: 0
      total_tokens: 64
    steps:
      - type: thought
        summary: [{type: text, text: "Norway's seat of government is in Oslo."}]
        signature: CkQBH+wmlcZVoYqXrxuZQ2IX2GwKp3uiqg+rs0iZNSyZy5GRdWKRw5R9IDrMyUZK/syXGiCNBFAUbuAX6txNMkBK9q9usQ==
      - {type: model_output, content: [{type: text, text: Oslo is the capital of Norway.}]}
  converse:
    output:
      message:
        role: assistant
        content:
          - reasoningContent:
              reasoningText:
                text: "Norway's seat of government is in Oslo."
                signature: EkQKFEm2zW08ai2R8COK4RicXxSVDLmKgW+DvTES235BKU3CuafVieRP+23hIkhVV8VByZKUWcfeADongL5kGGma/GqIIw==
          - {text: Oslo is the capital of Norway.}
    stopReason: end_turn
    usage: {inputTokens: 26, outputTokens: 38, totalTokens: 64}
    metrics: {latencyMs: 412}
stream:
  responses:
    - {type: response.created, response: {id: resp_480bc51807953031a87c7dbb, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_480bc51807953031a87c7dbb, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_ed99d75f412c0806fe00c87c, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.reasoning_summary_part.added, item_id: rs_ed99d75f412c0806fe00c87c, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}, sequence_number: 3}
    - {type: response.reasoning_summary_text.delta, item_id: rs_ed99d75f412c0806fe00c87c, output_index: 0, summary_index: 0, delta: "Norway's seat of government", sequence_number: 4}
    - {type: response.reasoning_summary_text.delta, item_id: rs_ed99d75f412c0806fe00c87c, output_index: 0, summary_index: 0, delta: " is in Oslo.", sequence_number: 5}
    - {type: response.reasoning_summary_text.done, item_id: rs_ed99d75f412c0806fe00c87c, output_index: 0, summary_index: 0, text: "Norway's seat of government is in Oslo.", sequence_number: 6}
    - {type: response.reasoning_summary_part.done, item_id: rs_ed99d75f412c0806fe00c87c, output_index: 0, summary_index: 0, part: {type: summary_text, text: "Norway's seat of government is in Oslo."}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_ed99d75f412c0806fe00c87c, type: reasoning, summary: [{type: summary_text, text: "Norway's seat of government is in Oslo."}], encrypted_content: "gAAAAABqp3vkG7MB1zbbW40P6UxJaYgUqOGNR5mJvSQIVQ7dtTw8TjGaLYUJkr9MqPJS1RnybVaSP5CMJJ8GyHTPyA2yiggLKQ=="}, sequence_number: 8}
    - {type: response.output_item.added, output_index: 1, item: {id: msg_2483736b034f04804fe8609b, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 9}
    - {type: response.content_part.added, item_id: msg_2483736b034f04804fe8609b, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 10}
    - {type: response.output_text.delta, item_id: msg_2483736b034f04804fe8609b, output_index: 1, content_index: 0, delta: Oslo is the capital, logprobs: [], sequence_number: 11}
    - {type: response.output_text.delta, item_id: msg_2483736b034f04804fe8609b, output_index: 1, content_index: 0, delta: " of Norway.", logprobs: [], sequence_number: 12}
    - {type: response.output_text.done, item_id: msg_2483736b034f04804fe8609b, output_index: 1, content_index: 0, text: Oslo is the capital of Norway., logprobs: [], sequence_number: 13}
    - {type: response.content_part.done, item_id: msg_2483736b034f04804fe8609b, output_index: 1, content_index: 0, part: {type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}, sequence_number: 14}
    - {type: response.output_item.done, output_index: 1, item: {id: msg_2483736b034f04804fe8609b, type: message, status: completed, role: assistant, content: [{type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}]}, sequence_number: 15}
    - {type: response.completed, response: {id: resp_480bc51807953031a87c7dbb, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_ed99d75f412c0806fe00c87c, type: reasoning, summary: [{type: summary_text, text: "Norway's seat of government is in Oslo."}], encrypted_content: "gAAAAABqp3vkG7MB1zbbW40P6UxJaYgUqOGNR5mJvSQIVQ7dtTw8TjGaLYUJkr9MqPJS1RnybVaSP5CMJJ8GyHTPyA2yiggLKQ=="}, {id: msg_2483736b034f04804fe8609b, type: message, status: completed, role: assistant, content: [{type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 26, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 38, output_tokens_details: {reasoning_tokens: 29}, total_tokens: 64}}, sequence_number: 16}
  messages:
    - {type: message_start, message: {id: msg_01SAvFGAeVMDGofH27, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 26, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "Norway's seat of government"}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: " is in Oslo."}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQKFEm2zW08ai2R8COK4RicXxSVDLmKgW+DvTES235BKU3CuafVieRP+23hIkhVV8VByZKUWcfeADongL5kGGma/GqIIw=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 1, delta: {type: text_delta, text: Oslo is the capital}}
    - {type: content_block_delta, index: 1, delta: {type: text_delta, text: " of Norway."}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 26, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 38, output_tokens_details: {thinking_tokens: 29}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "Norway's seat of government", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 26, totalTokenCount: 26}, modelVersion: gemini-3.1-flash-lite, responseId: SAvFGAeVMDGofH27}
    - {candidates: [{content: {role: model, parts: [{text: " is in Oslo.", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 26, totalTokenCount: 26}, modelVersion: gemini-3.1-flash-lite, responseId: SAvFGAeVMDGofH27}
    - {candidates: [{content: {role: model, parts: [{text: Oslo is the capital}]}, index: 0}], usageMetadata: {promptTokenCount: 26, totalTokenCount: 26}, modelVersion: gemini-3.1-flash-lite, responseId: SAvFGAeVMDGofH27}
    - {candidates: [{content: {role: model, parts: [{text: " of Norway."}]}, index: 0}], usageMetadata: {promptTokenCount: 26, totalTokenCount: 26}, modelVersion: gemini-3.1-flash-lite, responseId: SAvFGAeVMDGofH27}
    - {candidates: [{content: {role: model, parts: [{text: "", thoughtSignature: "CkQB6y7X/R+DfCdzD/11Agi7P7kEwry1GZOEobt1xsa46GYExC7NwJ5u+UUk5Wd7F9qVMWZUy6BL07Mn4IEwhDK4s1akEw=="}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 26, candidatesTokenCount: 9, thoughtsTokenCount: 29, totalTokenCount: 64}, modelVersion: gemini-3.1-flash-lite, responseId: SAvFGAeVMDGofH27}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_SAvFGAeVMDGofH27LWJJ6tJ5, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_SAvFGAeVMDGofH27LWJJ6tJ5, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: "Norway's seat of government"}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: " is in Oslo."}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBH+wmlcZVoYqXrxuZQ2IX2GwKp3uiqg+rs0iZNSyZy5GRdWKRw5R9IDrMyUZK/syXGiCNBFAUbuAX6txNMkBK9q9usQ=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: model_output}}
    - {event_type: step.delta, index: 1, delta: {type: text, text: Oslo is the capital}}
    - {event_type: step.delta, index: 1, delta: {type: text, text: " of Norway."}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_SAvFGAeVMDGofH27LWJJ6tJ5, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 26, total_cached_tokens: 0, total_output_tokens: 9, total_thought_tokens: 29, total_tool_use_tokens: 0, total_tokens: 64}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: "Norway's seat of government"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: " is in Oslo."}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQKFEm2zW08ai2R8COK4RicXxSVDLmKgW+DvTES235BKU3CuafVieRP+23hIkhVV8VByZKUWcfeADongL5kGGma/GqIIw==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {text: Oslo is the capital}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {text: " of Norway."}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 26, outputTokens: 38, totalTokens: 64}, metrics: {latencyMs: 412}}}
