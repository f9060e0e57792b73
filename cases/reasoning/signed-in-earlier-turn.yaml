tier: extended
why: Reasoning of an earlier turn must not join the text of its answer.
source: https://github.com/badrisnarayanan/antigravity-claude-proxy/pull/298
about: [text, reasoning.text]
faults: [thinking-signature-invented]
request:
  responses:
    input:
      - {role: user, content: "Is 391 a prime?"}
      - type: reasoning
        id: rs_01
        summary: [{type: summary_text, text: It is 17 times 23.}]
        encrypted_content: YXV0aG9yZWQgc2lnbmF0dXJlOiBvcGVuYWk=
      - {role: assistant, content: No.}
      - {role: user, content: Name its factors.}
    store: false
  messages:
    max_tokens: 3072
    messages:
      - {role: user, content: "Is 391 a prime?"}
      - role: assistant
        content:
          - {type: thinking, thinking: It is 17 times 23., signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBjbGF1ZGU=}
          - {type: text, text: No.}
      - {role: user, content: Name its factors.}
    thinking: {type: enabled, budget_tokens: 1024}
  gemini:
    contents:
      - {role: user, parts: [{text: "Is 391 a prime?"}]}
      - role: model
        parts:
          - {text: It is 17 times 23., thought: true}
          - {text: No., thoughtSignature: YXV0aG9yZWQgc2lnbmF0dXJlOiBnZW1pbmk=}
      - {role: user, parts: [{text: Name its factors.}]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: "Is 391 a prime?"}]}
      - type: thought
        signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBnZW1pbmk=
        summary: [{type: text, text: It is 17 times 23.}]
      - {type: model_output, content: [{type: text, text: No.}]}
      - {type: user_input, content: [{type: text, text: Name its factors.}]}
  converse:
    messages:
      - {role: user, content: [{text: "Is 391 a prime?"}]}
      - role: assistant
        content:
          - reasoningContent:
              reasoningText: {text: It is 17 times 23., signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBjbGF1ZGU=}
          - {text: No.}
      - {role: user, content: [{text: Name its factors.}]}
    inferenceConfig: {maxTokens: 3072}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 1024}}
