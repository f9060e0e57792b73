tier: extended
why: A user who sends only a screenshot leaves an empty text, which Bedrock and Anthropic refuse.
source: https://github.com/LibreChat-AI/agents/pull/501
about: [media]
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: ""}
          - type: image_url
            image_url:
              url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII="
