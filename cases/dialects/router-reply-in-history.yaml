tier: extended
why: A client sends back a router's reply as it came, with its reasoning or its images.
source: OpenRouter's additions to Chat.
refusable: true
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - {role: assistant, content: Mild., reasoning: The user wants the weather.}
      - {role: user, content: Draw it.}
      - role: assistant
        content: Here.
        images:
          - type: image_url
            image_url:
              url: 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
      - {role: user, content: Thanks.}
