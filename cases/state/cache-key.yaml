tier: extended
why: The key routes a conversation to the machine that holds its cache.
source: The providers' SDK types.
about: [cache.key]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    prompt_cache_key: thread-4821
  responses:
    input: [{role: user, content: Name a colour.}]
    prompt_cache_key: thread-4821
