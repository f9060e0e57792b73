tier: extended
why: OpenAI's JSON mode needs the word in a message, and these instructions lack it.
source: The providers' SDK types.
request:
  gemini:
    systemInstruction: {parts: [{text: Be brief.}]}
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {responseMimeType: application/json}
