tier: extended
why: Proxies take a Messages request without `max_tokens`, so it is converted or refused.
source: The providers' SDK types.
refusable: true
variations: none
departs: [messages.schema]
request: {messages: {messages: [{role: user, content: "How is the weather in Oslo?"}]}, converse: {messages: [{role: user, content: [{text: "How is the weather in Oslo?"}]}]}}
