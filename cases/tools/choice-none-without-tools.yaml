tier: extended
why: A choice of `none` means nothing where no tool is offered.
source: The providers' SDK types.
request:
  responses:
    input: "How is the weather in Oslo?"
    tool_choice: none
    parallel_tool_calls: false
