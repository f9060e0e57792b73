tier: extended
why: Gemini gives its retry delay among an error's details, which must not hide the status or the message.
source: https://github.com/BerriAI/litellm/issues/37754
about: [error.status, error.message]
faults: [retry-after-dropped]
error:
  gemini:
    status: 429
    body:
      error:
        code: 429
        message: The quota of requests per minute is used up.
        status: RESOURCE_EXHAUSTED
        details: [{"@type": type.googleapis.com/google.rpc.RetryInfo, retryDelay: "2s"}]
