tier: extended
why: Google demands a type for inline data, and Interactions does not.
source: The providers' SDK types.
request:
  interactions:
    input:
      - type: user_input
        content:
          - {type: document, data: JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg==}
          - {type: image, data: /9j/4AAQSkZJRgABAQAAAQAB/9k=}
          - {type: text, text: "What is this?"}
