tier: extended
why: Some clients give a URL in place of the object that holds one.
source: Mistral's `ImageURLChunk`.
refusable: true
departs: [chat.schema]
request:
  chat:
    messages:
      - {role: user, content: [{type: image_url, image_url: 'https://example.com/chart'}, {type: text, text: "What is this?"}]}
