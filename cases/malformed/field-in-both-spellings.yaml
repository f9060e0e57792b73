tier: extended
why: A field that comes in both of its spellings can count only once.
source: The providers' SDK types, which it breaks.
refusable: true
variations: none
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {maxOutputTokens: 300, max_output_tokens: 300}
