tier: extended
why: Google's safety thresholds are the application's policy.
source: The providers' SDK types.
about: [setting.safety]
request:
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    safetySettings: [{category: HARM_CATEGORY_HARASSMENT, threshold: BLOCK_LOW_AND_ABOVE}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    safety_settings: [{type: harassment, threshold: block_low_and_above}]
