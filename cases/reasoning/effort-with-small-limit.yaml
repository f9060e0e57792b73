tier: extended
why: A budget chosen for an effort must stay below the client's output limit.
source: https://github.com/BerriAI/litellm/issues/39627
about: [reasoning.effort, setting.max_tokens]
faults: [thinking-budget-out-of-range]
request:
  chat:
    messages: [{role: user, content: "Is 391 a prime?"}]
    reasoning_effort: high
    max_completion_tokens: 2000
  responses:
    input: [{role: user, content: "Is 391 a prime?"}]
    reasoning: {effort: high}
    max_output_tokens: 2000
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Is 391 a prime?"}]}]
    generation_config: {thinking_level: high, max_output_tokens: 2000}
