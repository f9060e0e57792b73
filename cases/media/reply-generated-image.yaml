tier: extended
why: A generated image is the answer itself, so it arrives or its loss is declared.
source: The providers' SDK types.
about: [text, media]
models: {gemini: gemini-2.5-flash-image, interactions: gemini-2.5-flash-image}
response:
  responses:
    id: resp_d06bf74fdb303ca4eb7e23f5
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_e42187193658d1b31c3ec2ae
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: Here is a red square., annotations: [], logprobs: []}]
      - id: ig_fe0b150302fee8fd52a15d34
        type: image_generation_call
        status: completed
        result: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEElEQVR4nGP4z8AARAwQCgAf7gP9i18U1AAAAABJRU5ErkJggg==
        output_format: png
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
      input_tokens: 12
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 1296
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 1308
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {text: Here is a red square.}
            - inlineData:
                mimeType: image/png
                data: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEElEQVR4nGP4z8AARAwQCgAf7gP9i18U1AAAAABJRU5ErkJggg==
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 12, candidatesTokenCount: 1296, totalTokenCount: 1308}
    modelVersion: gemini-2.5-flash-image
    responseId: "0Gv3T9swPKTrfiP1"
  interactions:
    id: v1_0Gv3T9swPKTrfiP1Zjq0M2w5
    object: interaction
    model: gemini-2.5-flash-image
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 12
      total_cached_tokens: 0
      total_output_tokens: 1296
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 1308
    steps:
      - {type: model_output, content: [{type: text, text: Here is a red square.}]}
      - type: model_output
        content:
          - type: image
            mime_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEElEQVR4nGP4z8AARAwQCgAf7gP9i18U1AAAAABJRU5ErkJggg==
stream:
  responses:
    - {type: response.created, response: {id: resp_d06bf74fdb303ca4eb7e23f5, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_d06bf74fdb303ca4eb7e23f5, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_e42187193658d1b31c3ec2ae, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_e42187193658d1b31c3ec2ae, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_e42187193658d1b31c3ec2ae, output_index: 0, content_index: 0, delta: Here is a red square., logprobs: [], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_e42187193658d1b31c3ec2ae, output_index: 0, content_index: 0, text: Here is a red square., logprobs: [], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_e42187193658d1b31c3ec2ae, output_index: 0, content_index: 0, part: {type: output_text, text: Here is a red square., annotations: [], logprobs: []}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_e42187193658d1b31c3ec2ae, type: message, status: completed, role: assistant, content: [{type: output_text, text: Here is a red square., annotations: [], logprobs: []}]}, sequence_number: 7}
    - {type: response.output_item.added, output_index: 1, item: {id: ig_fe0b150302fee8fd52a15d34, type: image_generation_call, status: in_progress, result: null}, sequence_number: 8}
    - {type: response.image_generation_call.in_progress, item_id: ig_fe0b150302fee8fd52a15d34, output_index: 1, sequence_number: 9}
    - {type: response.image_generation_call.generating, item_id: ig_fe0b150302fee8fd52a15d34, output_index: 1, sequence_number: 10}
    - {type: response.image_generation_call.completed, item_id: ig_fe0b150302fee8fd52a15d34, output_index: 1, sequence_number: 11}
    - {type: response.output_item.done, output_index: 1, item: {id: ig_fe0b150302fee8fd52a15d34, type: image_generation_call, status: completed, result: "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEElEQVR4nGP4z8AARAwQCgAf7gP9i18U1AAAAABJRU5ErkJggg==", output_format: png}, sequence_number: 12}
    - {type: response.completed, response: {id: resp_d06bf74fdb303ca4eb7e23f5, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_e42187193658d1b31c3ec2ae, type: message, status: completed, role: assistant, content: [{type: output_text, text: Here is a red square., annotations: [], logprobs: []}]}, {id: ig_fe0b150302fee8fd52a15d34, type: image_generation_call, status: completed, result: "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEElEQVR4nGP4z8AARAwQCgAf7gP9i18U1AAAAABJRU5ErkJggg==", output_format: png}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 1296, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 1308}}, sequence_number: 13}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Here is a red square.}]}, index: 0}], usageMetadata: {promptTokenCount: 12, totalTokenCount: 12}, modelVersion: gemini-2.5-flash-image, responseId: "0Gv3T9swPKTrfiP1"}
    - {candidates: [{content: {role: model, parts: [{inlineData: {mimeType: image/png, data: "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEElEQVR4nGP4z8AARAwQCgAf7gP9i18U1AAAAABJRU5ErkJggg=="}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 12, candidatesTokenCount: 1296, totalTokenCount: 1308}, modelVersion: gemini-2.5-flash-image, responseId: "0Gv3T9swPKTrfiP1"}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_0Gv3T9swPKTrfiP1Zjq0M2w5, object: interaction, model: gemini-2.5-flash-image, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_0Gv3T9swPKTrfiP1Zjq0M2w5, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Here is a red square.}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: model_output}}
    - {event_type: step.delta, index: 1, delta: {type: image, mime_type: image/png, data: "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEElEQVR4nGP4z8AARAwQCgAf7gP9i18U1AAAAABJRU5ErkJggg=="}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_0Gv3T9swPKTrfiP1Zjq0M2w5, object: interaction, model: gemini-2.5-flash-image, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 12, total_cached_tokens: 0, total_output_tokens: 1296, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 1308}}}
    - "[DONE]"
