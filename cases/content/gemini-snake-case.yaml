tier: extended
why: Gemini takes both spellings of every field, and its own SDK mixes them.
source: The providers' SDK types.
about: [instruction, media, tool.schema, setting.max_tokens]
request:
  gemini:
    system_instruction: {parts: [{text: Be brief.}]}
    contents:
      - role: user
        parts:
          - {text: "What is the weather here?"}
          - inline_data:
              mime_type: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
    tools:
      - function_declarations:
          - name: get_weather
            description: Gives the weather in a city.
            parameters_json_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    generation_config: {max_output_tokens: 300}
