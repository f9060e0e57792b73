tier: extended
why: Google does not list GIF, which the other providers take.
source: The providers' SDK types.
about: [media]
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "What colour is this?"}
          - type: image_url
            image_url:
              url: data:image/gif;base64,R0lGODdhCAAIAIEAAP//AAAAAAAAAAAAACwAAAAACAAIAAAIDwABCBxIsKDBgwgTKkwYEAA7
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "What colour is this?"}
          - type: input_image
            image_url: data:image/gif;base64,R0lGODdhCAAIAIEAAP//AAAAAAAAAAAAACwAAAAACAAIAAAIDwABCBxIsKDBgwgTKkwYEAA7
            detail: auto
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: text, text: "What colour is this?"}
          - type: image
            source:
              type: base64
              media_type: image/gif
              data: R0lGODdhCAAIAIEAAP//AAAAAAAAAAAAACwAAAAACAAIAAAIDwABCBxIsKDBgwgTKkwYEAA7
  converse:
    messages:
      - role: user
        content:
          - {text: "What colour is this?"}
          - image:
              format: gif
              source: {bytes: R0lGODdhCAAIAIEAAP//AAAAAAAAAAAAACwAAAAACAAIAAAIDwABCBxIsKDBgwgTKkwYEAA7}
