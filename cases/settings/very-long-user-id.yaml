tier: extended
why: Messages takes a user's id of 256 characters, and Chat's `user` has no limit.
source: The providers' SDK types.
about: [metadata.user]
fill:
  ID: {text: u, times: 257}
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    user: <<ID>>
