tier: extended
why: Bedrock takes a label's name of 256 characters, and OpenAI one of 64.
source: The providers' SDK types.
about: [metadata.labels]
request:
  converse:
    messages:
      - {role: user, content: [{text: "How is the weather in Oslo?"}]}
    requestMetadata: {kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk: v}
