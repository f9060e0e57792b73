tier: extended
why: A body that is no reply must not become an empty answer.
source: The providers' SDK types, which it breaks.
phases: [response]
variations: none
departs: [chat.schema, chat.stream.empty, gemini.stream.unterminated, interactions.schema, messages.schema, responses.schema]
response:
  chat: {detail: Not Found}
  responses: {detail: Not Found}
  messages: {detail: Not Found}
  gemini: {detail: Not Found}
  interactions: {detail: Not Found}
