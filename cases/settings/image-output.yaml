tier: extended
why: A request for an image must reach a model that can draw one.
source: The providers' SDK types.
models: {gemini: gemini-2.5-flash-image, interactions: gemini-2.5-flash-image}
providers: [gemini, interactions]
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {responseModalities: [TEXT, IMAGE]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "How is the weather in Oslo?"}]}]
    response_format: [{type: text}, {type: image}]
