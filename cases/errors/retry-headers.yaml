tier: extended
why: OpenAI's and Anthropic's SDKs obey `retry-after-ms` and `x-should-retry`.
source: openai `BaseClient._should_retry`.
variations: none
about: [error.retry_after]
error:
  chat:
    status: 429
    headers: {retry-after-ms: '1500', x-should-retry: 'true'}
    body:
      error:
        message: Too many tokens in this minute.
        type: tokens
        param: null
        code: rate_limit_exceeded
