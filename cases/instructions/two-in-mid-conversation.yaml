tier: extended
why: Two instructions in a row stand or fall together, whatever their roles.
source: The providers' SDK types.
models: {messages: claude-opus-4-8}
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - {role: system, content: Be brief.}
      - {role: developer, content: Use metric units.}
      - {role: assistant, content: Mild.}
      - {role: user, content: "How is the weather in Oslo?"}
