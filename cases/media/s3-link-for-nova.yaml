tier: extended
why: Nova reads a file from S3 itself.
source: Converse's `s3Location`.
refusable: true
providers: [converse]
models: {converse: 'us.amazon.nova-pro-v1:0'}
departs: [chat.image-url]
request:
  chat:
    messages:
      - {role: user, content: [{type: image_url, image_url: {url: 's3://example-bucket/chart.png'}}, {type: text, text: "What is this?"}]}
