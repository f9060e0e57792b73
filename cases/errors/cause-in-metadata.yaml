tier: extended
why: A router's own message says only that the provider failed, and the cause is beside it.
source: OpenRouter's additions to Chat.
about: [error.status]
variations: none
departs: [chat.schema]
error:
  chat:
    status: 429
    body: {error: {code: 429, message: Provider returned error, metadata: {raw: Rate limited upstream.}}}
