tier: extended
why: An id of 64 characters is the longest that OpenAI takes, and needs no change.
source: The providers' SDK types.
about: [metadata.user]
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    metadata: {user_id: uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu}
