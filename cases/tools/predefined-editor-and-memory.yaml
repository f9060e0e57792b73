tier: extended
why: A function that stands for one of Anthropic's own tools takes the arguments that the client's code reads.
source: The providers' SDK types.
variations: none
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    tools:
      - {type: bash_20250124, name: bash}
      - {type: text_editor_20250728, name: str_replace_based_edit_tool}
      - {type: memory_20250818, name: memory}
