tier: extended
why: No other provider applies a Bedrock guardrail, and its owner must be told.
source: botocore's service model of bedrock-runtime, `GuardrailConfiguration`
about: [setting.option]
request:
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    guardrailConfig: {guardrailIdentifier: abc123def456, guardrailVersion: "1"}
