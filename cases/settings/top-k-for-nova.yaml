tier: extended
why: Nova takes top-k in another place than Claude does.
source: recording 3db4a01818c1
about: [setting.top_k]
models: {converse: "us.amazon.nova-pro-v1:0"}
request:
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    additionalModelRequestFields: {inferenceConfig: {topK: 20}}
