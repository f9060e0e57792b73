tier: extended
why: Instructions of white space say nothing, and Anthropic refuses them.
source: The providers' SDK types.
request:
  chat:
    messages:
      - {role: system, content: " \n"}
      - {role: user, content: "How is the weather in Oslo?"}
