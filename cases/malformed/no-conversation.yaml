tier: extended
why: A request without a conversation gets a refusal, and no crash.
source: The providers' SDK types, which it breaks.
variations: none
departs: [chat.empty-list, gemini.no-contents, interactions.no-input, responses.no-input, converse.no-messages]
refusable: true
request:
  chat: {messages: []}
  responses: {}
  gemini: {contents: []}
  interactions: {input: []}
  converse:
    messages: []
