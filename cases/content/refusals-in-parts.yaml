tier: extended
why: An earlier refusal may be several parts, beside a text.
source: The providers' SDK types.
request:
  responses:
    input:
      - {role: user, content: "How is the weather in Oslo?"}
      - type: message
        id: msg_1
        status: completed
        role: assistant
        content:
          - {type: output_text, text: It is mild., annotations: []}
          - {type: refusal, refusal: 'I cannot '}
          - {type: refusal, refusal: say more.}
      - {role: user, content: "Why not?"}
