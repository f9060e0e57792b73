tier: extended
why: Bedrock throttles a stream after its status 200, with a frame that is an exception.
source: botocore's service model of bedrock-runtime, `ConverseStreamOutput`
about: [text, stop.state, error.message]
stream:
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: The first step}}}
    - {throttlingException: {message: "Too many tokens, please wait before trying again."}}
