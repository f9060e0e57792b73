tier: extended
why: OpenRouter says its reasoning twice, in reasoning and in reasoning_details, and the client should read it once.
source: The way OpenRouter answers.
about: [text, reasoning.text]
models: {chat: deepseek/deepseek-r1}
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
response:
  chat:
    id: chatcmpl-D9181eJISANUSF
    object: chat.completion
    created: 1790000000
    model: deepseek/deepseek-r1
    choices:
      - index: 0
        message:
          role: assistant
          content: Oslo is the capital of Norway.
          refusal: null
          reasoning: Norway's seat of government is in Oslo.
          reasoning_details:
            - type: reasoning.text
              text: Norway's seat of government is in Oslo.
              format: unknown
              index: 0
        logprobs: null
        finish_reason: stop
    usage:
      prompt_tokens: 29
      completion_tokens: 38
      total_tokens: 67
      prompt_tokens_details: {cached_tokens: 0}
      completion_tokens_details: {reasoning_tokens: 29}
stream:
  chat:
    - {id: chatcmpl-D9181eJISANUSF, object: chat.completion.chunk, created: 1790000000, model: deepseek/deepseek-r1, choices: [{index: 0, delta: {role: assistant, content: null}, finish_reason: null}]}
    - {id: chatcmpl-D9181eJISANUSF, object: chat.completion.chunk, created: 1790000000, model: deepseek/deepseek-r1, choices: [{index: 0, delta: {reasoning: "Norway's seat of government", reasoning_details: [{type: reasoning.text, text: "Norway's seat of government", format: unknown, index: 0}]}, finish_reason: null}]}
    - {id: chatcmpl-D9181eJISANUSF, object: chat.completion.chunk, created: 1790000000, model: deepseek/deepseek-r1, choices: [{index: 0, delta: {reasoning: " is in Oslo.", reasoning_details: [{type: reasoning.text, text: " is in Oslo.", format: unknown, index: 0}]}, finish_reason: null}]}
    - {id: chatcmpl-D9181eJISANUSF, object: chat.completion.chunk, created: 1790000000, model: deepseek/deepseek-r1, choices: [{index: 0, delta: {content: Oslo is the capital}, finish_reason: null}]}
    - {id: chatcmpl-D9181eJISANUSF, object: chat.completion.chunk, created: 1790000000, model: deepseek/deepseek-r1, choices: [{index: 0, delta: {content: " of Norway."}, finish_reason: null}]}
    - {id: chatcmpl-D9181eJISANUSF, object: chat.completion.chunk, created: 1790000000, model: deepseek/deepseek-r1, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-D9181eJISANUSF, object: chat.completion.chunk, created: 1790000000, model: deepseek/deepseek-r1, choices: [], usage: {prompt_tokens: 29, completion_tokens: 38, total_tokens: 67, prompt_tokens_details: {cached_tokens: 0}, completion_tokens_details: {reasoning_tokens: 29}}}
    - "[DONE]"
