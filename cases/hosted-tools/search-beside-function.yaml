tier: extended
why: A hosted tool that the target lacks must not take the client's functions with it.
source: https://github.com/farion1231/cc-switch/issues/5363
about: [hosted.search, tool.definition]
faults: [hosted-tool-mishandled]
request:
  responses:
    input: [{role: user, content: Check the news and the weather in Oslo.}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
      - {type: web_search}
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Check the news and the weather in Oslo.}]
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      - {type: web_search_20250305, name: web_search}
