tier: extended
why: A client may give the same id under the old name and the new.
source: The providers' SDK types.
about: [metadata.user]
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    user: user-4821
    safety_identifier: user-4821
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    user: user-4821
    safety_identifier: user-4821
