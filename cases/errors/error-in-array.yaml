tier: extended
why: Without `alt=sse`, the error of Gemini's stream lies in an array.
source: google-genai `errors.py` reads such a body.
variations: none
about: [error.message]
error:
  gemini:
    status: 429
    body: [{error: {code: 429, message: Slow down., status: RESOURCE_EXHAUSTED}}]
