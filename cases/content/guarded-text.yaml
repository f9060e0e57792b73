tier: extended
why: The model reads a text that is marked for a guardrail like any other.
source: botocore's service model of bedrock-runtime, `GuardrailConverseContentBlock`
about: [text]
request:
  converse:
    messages: [{role: user, content: [{text: Answer in one word.}, {guardContent: {text: {text: Name a colour.}}}]}]
