tier: extended
why: Some hosts give a context overflow the status 413.
source: Anthropic's `request_too_large`.
variations: none
about: [error.overflow]
error:
  messages:
    status: 413
    body: {type: error, error: {type: request_too_large, message: 'prompt is too long: 210000 tokens > 200000 maximum'}}
