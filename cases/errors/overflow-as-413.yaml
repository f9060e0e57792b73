tier: extended
why: Claude on Vertex AI gives a context overflow the status 413.
source: https://github.com/anthropics/claude-code/issues/2569
variations: none
about: [error.overflow]
error:
  messages:
    status: 413
    body: {type: error, error: {type: invalid_request_error, message: Prompt is too long}}
