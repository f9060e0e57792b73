"""The coding agents that cases are tagged for."""

# A tagged case may be written in every format, but each of these clients speaks only one.
CLIENT_FORMATS = {"claude-code": "messages", "codex": "responses"}
