# A later turn of a stored conversation. Its input counts the earlier turns again.
state: completed
text: &text The refund is on its way.
usage: {input: 150, output: 9}
body:
  by_format:
    responses:
      id: resp_second
      output:
        - type: message
          id: msg_2
          role: assistant
          status: completed
          content: [{type: output_text, text: *text, annotations: []}]
      usage:
        input_tokens: 150
        output_tokens: 9
        total_tokens: 159
        input_tokens_details: {cached_tokens: 120, cache_write_tokens: 0}
        output_tokens_details: {reasoning_tokens: 0}
    interactions:
      id: v1_second
      status: completed
      steps: [{type: model_output, content: [{type: text, text: *text}]}]
      usage: {total_input_tokens: 150, total_cached_tokens: 120, total_output_tokens: 9, total_tokens: 159}
