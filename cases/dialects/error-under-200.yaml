tier: extended
why: A body that holds only an error is a failure, whatever its status.
source: OpenRouter's additions to Chat.
phases: [response]
departs: [chat.schema]
response: {chat: {error: {code: 502, message: The upstream model failed.}}}
