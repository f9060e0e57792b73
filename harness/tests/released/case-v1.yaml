tier: core
why: It sets every field of the first release's cases.
source: Written for this test.
about: [text]
faults: [utf8-split]
tags: [released]
request:
  chat: {messages: [{role: user, content: "<<LONG>>"}]}
response:
  gemini: {candidates: [{content: {role: model, parts: [{text: Blue.}]}, finishReason: STOP}]}
stream:
  gemini: [{candidates: [{content: {role: model, parts: [{text: Blue.}]}, finishReason: STOP}]}]
error:
  gemini:
    status: 429
    headers: {retry-after: "2"}
    body: {error: {code: 429, message: Slow down., status: RESOURCE_EXHAUSTED}}
phases: [request, response, stream, error]
clients: [chat]
providers: [gemini]
models: {gemini: gemini-3.5-flash}
api_version: "2026-10-21"
departs: [chat.call-unanswered]
enforces: [chat.stream.usage-chunk]
fill: {LONG: {text: ab, times: 2}}
deliveries: [events, whole, bytes, crlf, cr, no-space, comments, json-array, held, reset, disconnect]
next_turn: {echo: standard, provider_changes: true}
next_request:
  chat: {messages: [{role: user, content: "<<LONG>>"}, {role: assistant, content: Blue.}, {role: user, content: More.}]}
repeat: true
interleave: true
there_and_back: true
stream_matches_response: true
cuts: [7]
headers: {anthropic-beta: some-beta}
count_tokens: true
