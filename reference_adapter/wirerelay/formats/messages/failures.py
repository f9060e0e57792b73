"""Anthropic's error envelope, in both directions."""

from typing import Any

from wirerelay.canonical.names import Json
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Failure
from wirerelay.formats.shared import is_overflow

_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "conflict_error": 409,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "api_error": 500,
    "timeout_error": 504,
    "overloaded_error": 529,
}
_TYPES = {status: name for name, status in _STATUSES.items()} | {408: "timeout_error"}
# Anthropic's clients look for these words, and shorten the conversation when they find them.
_OVERFLOW = "prompt is too long"


def decode_failure(envelope: Json, status: int | None) -> Failure:
    return failure_in(envelope.get("error") or envelope, status, ())


def failure_in(error: Any, status: int | None, at: Path) -> Failure:
    fields = error if isinstance(error, dict) else {"message": error}
    kind, message = fields.get("type"), fields.get("message")
    kind = kind if isinstance(kind, str) else None
    message = message if isinstance(message, str) else ""
    status = status or _STATUSES.get(kind or "", 500)
    return Failure(status, message, kind, status in (400, 413) and is_overflow(message), at)


def encode_failure(failure: Failure) -> tuple[int, Json]:
    status, message = 529 if failure.status == 503 else failure.status, failure.message
    if failure.overflow:
        status, message = 400, message if message.startswith(_OVERFLOW) else f"{_OVERFLOW}: {message}"
    kind = _TYPES.get(status, "invalid_request_error" if status < 500 else "api_error")
    return status, {"type": "error", "error": {"type": kind, "message": message or "The provider failed."}}
