tier: extended
why: Messages limits the length of a user's id, and Chat's `user` has no limit.
source: Anthropic's error for a long `metadata.user_id`, reported with 256 and with 512 characters.
about: [metadata.user]
fill:
  ID: {text: u, times: 513}
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    user: <<ID>>
