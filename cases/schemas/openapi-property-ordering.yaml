tier: extended
why: Other providers answer in the order of `properties`, which `propertyOrdering` overrides.
source: The providers' SDK types.
about: [output.schema]
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig:
      responseMimeType: application/json
      responseSchema:
        type: OBJECT
        properties: {answer: {type: STRING}, reasoning: {type: STRING}}
        required: [answer, reasoning]
        propertyOrdering: [reasoning, answer]
