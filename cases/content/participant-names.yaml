tier: extended
why: In a group chat, the names are all that tells the speakers apart.
source: The providers' SDK types.
about: [participant, text]
request:
  chat:
    messages:
      - {role: user, content: I like teal., name: host}
      - {role: user, content: "I like ochre. Who likes teal?", name: guest}
