tier: extended
why: The flex tier is cheaper and slower, and a client that asks for it must get it where there is one.
source: The providers' SDK types.
about: [service_tier]
variations: none
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    service_tier: flex
  responses:
    input: "How is the weather in Oslo?"
    service_tier: flex
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    serviceTier: flex
  interactions:
    input: "How is the weather in Oslo?"
    service_tier: flex
  converse:
    messages:
      - {role: user, content: [{text: "How is the weather in Oslo?"}]}
    serviceTier: {type: flex}
