tier: extended
why: An earlier refusal may be a part of the content.
source: The providers' SDK types.
about: [refusal]
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - {role: assistant, content: [{type: refusal, refusal: I cannot say.}]}
      - {role: user, content: "Why not?"}
