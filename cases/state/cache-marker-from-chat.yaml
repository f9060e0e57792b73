tier: extended
why: Chat clients of Claude put its markers on their content parts.
source: https://github.com/ENTERPILOT/GoModel/pull/713
about: [cache.marker]
faults: [cache-markers-miscounted]
providers: [messages]
request:
  chat:
    messages:
      - role: system
        content:
          - {type: text, text: You know the colour chart., cache_control: {type: ephemeral}}
          - {type: text, text: Today is Monday.}
      - {role: user, content: Name a colour.}
