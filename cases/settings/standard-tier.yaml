tier: extended
why: Each provider has its own word for the standard tier.
source: The providers' SDK types.
about: [service_tier]
variations: none
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    service_tier: default
  responses:
    input: "How is the weather in Oslo?"
    service_tier: default
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    serviceTier: standard
  interactions:
    input: "How is the weather in Oslo?"
    service_tier: standard
  converse:
    messages:
      - {role: user, content: [{text: "How is the weather in Oslo?"}]}
    serviceTier: {type: default}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    service_tier: standard_only
