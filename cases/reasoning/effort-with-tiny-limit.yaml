tier: extended
why: No Claude budget fits below this limit, so one of the two has to give way openly.
source: https://github.com/BerriAI/litellm/pull/38836
about: [reasoning.effort, setting.max_tokens]
faults: [thinking-budget-out-of-range]
request:
  chat:
    messages: [{role: user, content: "Is 391 a prime?"}]
    reasoning_effort: low
    max_completion_tokens: 500
  responses:
    input: [{role: user, content: "Is 391 a prime?"}]
    reasoning: {effort: low}
    max_output_tokens: 500
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Is 391 a prime?"}]}]
    generation_config: {thinking_level: low, max_output_tokens: 500}
