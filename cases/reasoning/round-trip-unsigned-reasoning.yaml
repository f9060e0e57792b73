tier: extended
why: Reasoning that nobody signed must not reach the next provider with a made-up signature.
source: https://github.com/diegosouzapw/OmniRoute/pull/12386
about: [tool.call]
faults: [thinking-signature-invented]
models: {chat: deepseek-reasoner}
next_turn: {echo: everything, provider_changes: true}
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
  chat:
    id: chatcmpl-s4FNnYgZycxPMU
    object: chat.completion
    created: 1790000000
    model: deepseek-reasoner
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          refusal: null
          reasoning_content: I need live data, so I should call the tool.
          tool_calls:
            - id: call_Blas4odpwN9GpN7Y
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
        logprobs: null
        finish_reason: tool_calls
    usage:
      prompt_tokens: 93
      completion_tokens: 43
      total_tokens: 136
      prompt_tokens_details: {cached_tokens: 0}
      completion_tokens_details: {reasoning_tokens: 30}
stream:
  chat:
    - {id: chatcmpl-s4FNnYgZycxPMU, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {role: assistant, content: null}, finish_reason: null}]}
    - {id: chatcmpl-s4FNnYgZycxPMU, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {reasoning_content: "I need live data,"}, finish_reason: null}]}
    - {id: chatcmpl-s4FNnYgZycxPMU, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {reasoning_content: " so I should call the tool."}, finish_reason: null}]}
    - {id: chatcmpl-s4FNnYgZycxPMU, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_Blas4odpwN9GpN7Y, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-s4FNnYgZycxPMU, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-s4FNnYgZycxPMU, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-s4FNnYgZycxPMU, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-s4FNnYgZycxPMU, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [], usage: {prompt_tokens: 93, completion_tokens: 43, total_tokens: 136, prompt_tokens_details: {cached_tokens: 0}, completion_tokens_details: {reasoning_tokens: 30}}}
    - "[DONE]"
