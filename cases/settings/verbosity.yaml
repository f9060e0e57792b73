tier: extended
why: Only OpenAI has a verbosity, which its two formats keep in different places.
source: The providers' SDK types.
about: [setting.verbosity]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    verbosity: low
  responses:
    input: [{role: user, content: Name a colour.}]
    text: {verbosity: low}
