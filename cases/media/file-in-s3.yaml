tier: extended
why: Only Bedrock reads a file from S3, so any other provider's client must be told.
source: botocore's service model of bedrock-runtime, `S3Location`
about: [media]
models: {converse: "us.amazon.nova-pro-v1:0"}
request:
  converse:
    messages:
      - role: user
        content:
          - {text: "What is in this picture?"}
          - {image: {format: png, source: {s3Location: {uri: "s3://example-bucket/cat.png"}}}}
