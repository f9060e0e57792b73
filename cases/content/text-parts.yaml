tier: core
why: A turn may hold several text parts, and code that reads the first loses the rest.
source: The providers' SDK types.
about: [text]
variations: every
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: Here is a draft.}
          - {type: text, text: The ferry leaves at noon.}
          - {type: text, text: Shorten it.}
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: Here is a draft.}
          - {type: input_text, text: The ferry leaves at noon.}
          - {type: input_text, text: Shorten it.}
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: text, text: Here is a draft.}
          - {type: text, text: The ferry leaves at noon.}
          - {type: text, text: Shorten it.}
  gemini:
    contents: [{role: user, parts: [{text: Here is a draft.}, {text: The ferry leaves at noon.}, {text: Shorten it.}]}]
  interactions:
    input:
      - type: user_input
        content:
          - {type: text, text: Here is a draft.}
          - {type: text, text: The ferry leaves at noon.}
          - {type: text, text: Shorten it.}
  converse:
    messages:
      - {role: user, content: [{text: Here is a draft.}, {text: The ferry leaves at noon.}, {text: Shorten it.}]}
