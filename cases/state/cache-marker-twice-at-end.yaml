tier: extended
why: The request's own marker falls on the last block, which has one already.
source: The providers' SDK types.
models: {converse: 'us.amazon.nova-pro-v1:0'}
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: [{type: text, text: "How is the weather in Oslo?", cache_control: {type: ephemeral, ttl: 5m}}]}
    cache_control: {type: ephemeral}
