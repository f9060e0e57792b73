tier: extended
why: A message in a role that no format has is refused or declared, and never dropped.
source: The providers' SDK types, which it breaks.
variations: none
departs: [chat.schema, gemini.role, responses.schema, converse.schema]
refusable: true
request:
  chat:
    messages: [{role: narrator, content: It is winter.}, {role: user, content: "How is the weather in Oslo?"}]
  responses:
    input: [{role: narrator, content: It is winter.}, {role: user, content: "How is the weather in Oslo?"}]
  gemini:
    contents:
      - {role: narrator, parts: [{text: It is winter.}]}
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
  converse:
    messages:
      - {role: narrator, content: [{text: It is winter.}]}
      - {role: user, content: [{text: "How is the weather in Oslo?"}]}
