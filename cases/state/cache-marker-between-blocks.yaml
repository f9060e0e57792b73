tier: extended
why: Joining system blocks moves a marker behind the part that changes.
source: https://github.com/decolua/9router/issues/3795
about: [cache.marker]
faults: [cache-markers-miscounted]
request:
  messages:
    max_tokens: 1024
    system:
      - {type: text, text: You know the colour chart., cache_control: {type: ephemeral, ttl: "1h"}}
      - {type: text, text: Today is Monday.}
    messages: [{role: user, content: Name a colour.}]
  converse:
    system: [{text: You know the colour chart.}, {cachePoint: {type: default, ttl: "1h"}}, {text: Today is Monday.}]
    messages: [{role: user, content: [{text: Name a colour.}]}]
