tier: extended
why: An error that the service model does not list has its words in the headers of a frame with no payload.
source: botocore/eventstream.py
about: [text, stop.state, error.message]
stream:
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: The first step}}}
    - {error: {code: InternalFailure, message: The stream failed.}}
