tier: extended
why: A block is an error event, and the `failed` status after it must not turn it into a failure.
source: Google's guide to the errors of Interactions.
variations: none
stream:
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_7Qx, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: It}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: ' is'}}
    - {event_type: step.stop, index: 0}
    - {event_type: error, error: {code: safety, message: The answer was blocked.}}
    - {event_type: interaction.status_update, interaction_id: v1_7Qx, status: failed}
    - {event_type: interaction.completed, interaction: {id: v1_7Qx, object: interaction, model: gemini-3.1-flash-lite, status: failed, usage: {total_input_tokens: 28, total_output_tokens: 9, total_tokens: 37}}}
    - '[DONE]'
