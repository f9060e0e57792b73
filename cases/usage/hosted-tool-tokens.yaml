tier: extended
why: Google counts what a hosted tool fed to the model apart from the prompt, and it is billed as input.
source: The providers' SDK types.
about: [usage.input, usage.output, usage.tool_input]
variations: every
response:
  gemini:
    candidates:
      - content: {role: model, parts: [{text: The page lists three offices.}]}
        finishReason: STOP
        index: 0
    usageMetadata:
      promptTokenCount: 30
      candidatesTokenCount: 8
      totalTokenCount: 938
      toolUsePromptTokenCount: 900
    modelVersion: gemini-3.1-flash-lite
    responseId: w6NOzZAIp23xcvek
  interactions:
    id: v1_w6NOzZAIp23xcvekVfZNKQsd
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 30
      total_cached_tokens: 0
      total_output_tokens: 8
      total_thought_tokens: 0
      total_tool_use_tokens: 900
      total_tokens: 938
    steps: [{type: model_output, content: [{type: text, text: The page lists three offices.}]}]
stream:
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: The page lists}]}, index: 0}], usageMetadata: {promptTokenCount: 30, totalTokenCount: 30}, modelVersion: gemini-3.1-flash-lite, responseId: w6NOzZAIp23xcvek}
    - {candidates: [{content: {role: model, parts: [{text: " three offices."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 30, candidatesTokenCount: 8, totalTokenCount: 938, toolUsePromptTokenCount: 900}, modelVersion: gemini-3.1-flash-lite, responseId: w6NOzZAIp23xcvek}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_w6NOzZAIp23xcvekVfZNKQsd, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_w6NOzZAIp23xcvekVfZNKQsd, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: The page lists}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " three offices."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_w6NOzZAIp23xcvekVfZNKQsd, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 30, total_cached_tokens: 0, total_output_tokens: 8, total_thought_tokens: 0, total_tool_use_tokens: 900, total_tokens: 938}}}
    - "[DONE]"
