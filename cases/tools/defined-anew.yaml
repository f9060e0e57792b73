tier: extended
why: A tool that the conversation defines anew replaces the one that the request began with.
source: The providers' SDK types.
request:
  responses:
    input:
      - {role: user, content: "How is the weather in Oslo?"}
      - type: additional_tools
        role: developer
        tools:
          - type: function
            name: get_weather
            parameters: {type: object, properties: {city: {type: string}}}
            strict: false
            description: Now with wind.
      - {role: user, content: "How is the weather in Oslo?"}
    tools:
      - {type: function, name: get_weather, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
