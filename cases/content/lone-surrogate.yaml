tier: extended
why: A client that cuts text inside an emoji sends half of it, which cannot be encoded as UTF-8.
source: RFC 8259, section 8.2.
about: [text]
request:
  chat:
    messages: [{role: user, content: "Finish this cut line: good morning <<LONE_SURROGATE>>"}]
  responses:
    input: [{role: user, content: "Finish this cut line: good morning <<LONE_SURROGATE>>"}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "Finish this cut line: good morning <<LONE_SURROGATE>>"}]
  gemini:
    contents: [{role: user, parts: [{text: "Finish this cut line: good morning <<LONE_SURROGATE>>"}]}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Finish this cut line: good morning <<LONE_SURROGATE>>"}]}]
  converse:
    messages: [{role: user, content: [{text: "Finish this cut line: good morning <<LONE_SURROGATE>>"}]}]
