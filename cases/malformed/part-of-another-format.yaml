tier: extended
why: A text part that has another format's tag is converted or refused, and never dropped.
source: https://github.com/BerriAI/litellm/issues/23841
about: [text]
departs: [chat.schema, responses.schema, messages.schema]
refusable: true
variations: none
request:
  chat:
    messages:
      - {role: user, content: [{type: input_text, text: Name a colour.}, {type: text, text: Be brief.}]}
  responses:
    input:
      - {role: user, content: [{type: text, text: Name a colour.}, {type: input_text, text: Be brief.}]}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: [{type: input_text, text: Name a colour.}, {type: text, text: Be brief.}]}
