tier: extended
why: A Gemini cache holds part of the prompt, so dropping its name drops that part.
source: The providers' SDK types.
about: [state.previous]
request:
  gemini:
    contents: [{role: user, parts: [{text: Summarise the handbook.}]}]
    cachedContent: cachedContents/a1b2c3
