tier: extended
why: Hidden reasoning has a signature and no text, and code that skips empty parts drops it.
source: https://github.com/vercel/ai/pull/10829
about: [signature, tool.call]
faults: [reasoning-item-unpaired, thinking-signature-lost]
next_turn: {echo: everything}
phases: [response, stream]
request:
  chat:
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        function:
          name: get_weather
          description: Current weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    reasoning_effort: low
  responses:
    input: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        name: get_weather
        description: Current weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
    reasoning: {effort: low, summary: auto}
    store: false
    include: [reasoning.encrypted_content]
  messages:
    max_tokens: 8192
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - name: get_weather
        description: Current weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    thinking: {type: enabled, budget_tokens: 2048}
  gemini:
    contents: [{role: user, parts: [{text: "What is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Current weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
    generationConfig: {thinkingConfig: {thinkingBudget: 2048, includeThoughts: true}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}]
    tools:
      - type: function
        name: get_weather
        description: Current weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    generation_config: {thinking_level: low, thinking_summaries: auto}
    store: false
  converse:
    messages: [{role: user, content: [{text: "What is the weather in Oslo?"}]}]
    inferenceConfig: {maxTokens: 8192}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Current weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 2048}}
response:
  responses:
    id: resp_bd70135b2429b97b5ebfb63d
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: rs_e5d3283c1b44d703c38ca7fb
        type: reasoning
        summary: []
        encrypted_content: gAAAAABqsIHyju0cG0GoViaj-Di6QakD2XPJ_t9ZxGOSzcLujQlUxk56eXcydT__Dd1B_INSECV7h1wVEvEXvTiUZRuHAWpHeA==
      - id: fc_80ac40d31b25bf70b36f8919
        type: function_call
        status: completed
        call_id: call_gKxA0xslv3Czb4kZ
        name: get_weather
        arguments: '{"city":"Oslo"}'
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
      input_tokens: 83
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 29
      output_tokens_details: {reasoning_tokens: 16}
      total_tokens: 112
  messages:
    id: msg_01vXATWyQpuXtev7Y9
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: thinking
        thinking: ""
        signature: EkQKKflRg+SaohkyOPw+k1pZmelCWq66N8dLUOa0Nk2BFLVuIA8SeOy1T+8/4wVDmhZ7iO8zljlsIzLfV8e8Rjw9X8tdGA==
      - {type: tool_use, id: toolu_01gKxA0xslv3Czb4kZ, name: get_weather, input: {city: Oslo}}
    stop_reason: tool_use
    stop_sequence: null
    usage:
      input_tokens: 83
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 29
      output_tokens_details: {thinking_tokens: 16}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - functionCall: {name: get_weather, args: {city: Oslo}}
              thoughtSignature: CkQBshzcb6fUzqbD/keVcv5qClAz3vzzsRMIVEY35PeXDUrNYKmNyeqsdYRelID/YIxoBS1k9ZKLF5BJ/xCtOEo+n2B6KA==
        finishReason: STOP
        index: 0
    usageMetadata:
      promptTokenCount: 83
      candidatesTokenCount: 13
      thoughtsTokenCount: 16
      totalTokenCount: 112
    modelVersion: gemini-3.1-flash-lite
    responseId: vXATWyQpuXtev7Y9
  interactions:
    id: v1_vXATWyQpuXtev7Y9wQ5SytNU
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 83
      total_cached_tokens: 0
      total_output_tokens: 13
      total_thought_tokens: 16
      total_tool_use_tokens: 0
      total_tokens: 112
    steps:
      - type: thought
        signature: CkQBqn2kcY/xQX9d4WNipFWVTgHmGsPtZuMa7uHQ6U2BUUot7+ZVfHRiCWPuhx9krLe6Wdkuvxx7PiQPMwme8q5hffMZlA==
      - {type: function_call, id: gkxa0xsl, name: get_weather, arguments: {city: Oslo}}
  converse:
    output:
      message:
        role: assistant
        content:
          - reasoningContent:
              reasoningText:
                text: ""
                signature: EkQKKflRg+SaohkyOPw+k1pZmelCWq66N8dLUOa0Nk2BFLVuIA8SeOy1T+8/4wVDmhZ7iO8zljlsIzLfV8e8Rjw9X8tdGA==
          - {toolUse: {toolUseId: toolu_01gKxA0xslv3Czb4kZ, name: get_weather, input: {city: Oslo}}}
    stopReason: tool_use
    usage: {inputTokens: 83, outputTokens: 29, totalTokens: 112}
    metrics: {latencyMs: 412}
stream:
  responses:
    - {type: response.created, response: {id: resp_bd70135b2429b97b5ebfb63d, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_bd70135b2429b97b5ebfb63d, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_e5d3283c1b44d703c38ca7fb, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_e5d3283c1b44d703c38ca7fb, type: reasoning, summary: [], encrypted_content: "gAAAAABqsIHyju0cG0GoViaj-Di6QakD2XPJ_t9ZxGOSzcLujQlUxk56eXcydT__Dd1B_INSECV7h1wVEvEXvTiUZRuHAWpHeA=="}, sequence_number: 3}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_80ac40d31b25bf70b36f8919, type: function_call, status: in_progress, call_id: call_gKxA0xslv3Czb4kZ, name: get_weather, arguments: ""}, sequence_number: 4}
    - {type: response.function_call_arguments.delta, item_id: fc_80ac40d31b25bf70b36f8919, output_index: 1, delta: '{"city":', sequence_number: 5}
    - {type: response.function_call_arguments.delta, item_id: fc_80ac40d31b25bf70b36f8919, output_index: 1, delta: '"Oslo"}', sequence_number: 6}
    - {type: response.function_call_arguments.done, item_id: fc_80ac40d31b25bf70b36f8919, output_index: 1, arguments: '{"city":"Oslo"}', sequence_number: 7}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_80ac40d31b25bf70b36f8919, type: function_call, status: completed, call_id: call_gKxA0xslv3Czb4kZ, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 8}
    - {type: response.completed, response: {id: resp_bd70135b2429b97b5ebfb63d, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_e5d3283c1b44d703c38ca7fb, type: reasoning, summary: [], encrypted_content: "gAAAAABqsIHyju0cG0GoViaj-Di6QakD2XPJ_t9ZxGOSzcLujQlUxk56eXcydT__Dd1B_INSECV7h1wVEvEXvTiUZRuHAWpHeA=="}, {id: fc_80ac40d31b25bf70b36f8919, type: function_call, status: completed, call_id: call_gKxA0xslv3Czb4kZ, name: get_weather, arguments: '{"city":"Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 83, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 29, output_tokens_details: {reasoning_tokens: 16}, total_tokens: 112}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01vXATWyQpuXtev7Y9, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 83, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQKKflRg+SaohkyOPw+k1pZmelCWq66N8dLUOa0Nk2BFLVuIA8SeOy1T+8/4wVDmhZ7iO8zljlsIzLfV8e8Rjw9X8tdGA=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01gKxA0xslv3Czb4kZ, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 83, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 29, output_tokens_details: {thinking_tokens: 16}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: "CkQBshzcb6fUzqbD/keVcv5qClAz3vzzsRMIVEY35PeXDUrNYKmNyeqsdYRelID/YIxoBS1k9ZKLF5BJ/xCtOEo+n2B6KA=="}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 83, candidatesTokenCount: 13, thoughtsTokenCount: 16, totalTokenCount: 112}, modelVersion: gemini-3.1-flash-lite, responseId: vXATWyQpuXtev7Y9}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_vXATWyQpuXtev7Y9wQ5SytNU, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_vXATWyQpuXtev7Y9wQ5SytNU, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBqn2kcY/xQX9d4WNipFWVTgHmGsPtZuMa7uHQ6U2BUUot7+ZVfHRiCWPuhx9krLe6Wdkuvxx7PiQPMwme8q5hffMZlA=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: gkxa0xsl, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_vXATWyQpuXtev7Y9wQ5SytNU, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 83, total_cached_tokens: 0, total_output_tokens: 13, total_thought_tokens: 16, total_tool_use_tokens: 0, total_tokens: 112}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQKKflRg+SaohkyOPw+k1pZmelCWq66N8dLUOa0Nk2BFLVuIA8SeOy1T+8/4wVDmhZ7iO8zljlsIzLfV8e8Rjw9X8tdGA==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01gKxA0xslv3Czb4kZ, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 83, outputTokens: 29, totalTokens: 112}, metrics: {latencyMs: 412}}}
