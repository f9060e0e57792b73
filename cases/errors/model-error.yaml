tier: extended
why: Bedrock gives 424 for a failure of the model, and its type only in a header.
source: botocore's service model of bedrock-runtime, `ModelErrorException`
about: [error.status, error.message]
error:
  converse:
    status: 424
    headers: {x-amzn-errortype: ModelErrorException}
    body: {message: Model produced invalid sequence as part of ToolUse.}
