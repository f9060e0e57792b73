"""OpenAI's error envelope, with the departures of compatible hosts, and its log probabilities."""

from typing import Any

import msgspec

from wirerelay.conversion import Conversion
from wirerelay.formats.shared import is_overflow
from wirerelay.model.names import Json, Path
from wirerelay.model.reply import Failure, Token, Tokens

OVERFLOW_CODE = "context_length_exceeded"
# By an error's code or type, for a failure that came without an HTTP status.
_STATUSES = {
    OVERFLOW_CODE: 400,
    "invalid_api_key": 401,
    "authentication_error": 401,
    "permission_error": 403,
    "permission_denied": 403,
    "model_not_found": 404,
    "not_found_error": 404,
    "insufficient_quota": 429,
    "rate_limit_exceeded": 429,
    "rate_limit_error": 429,
    "too_many_requests": 429,
    "overloaded_error": 503,
    "server_is_overloaded": 503,
    "service_unavailable_error": 503,
    "slow_down": 503,
    "vector_store_timeout": 504,
}
_MARKS_OF_BAD_REQUEST = ("invalid", "image", "policy", "content_filter", "unsupported", "mismatch")
# The type and the code for each status.
_NAMES: dict[int, tuple[str, str | None]] = {
    401: ("authentication_error", "invalid_api_key"),
    402: ("insufficient_quota", "insufficient_quota"),
    403: ("permission_error", None),
    404: ("not_found_error", None),
    429: ("rate_limit_error", "rate_limit_exceeded"),
}
_OVERLOADED = 529  # Anthropic's own status


def decode_failure(envelope: Json, status: int | None) -> Failure:
    """Takes the error under `error`, or flat as Mistral and a Responses `error` event have it."""
    inner = envelope.get("error")
    error = inner if isinstance(inner, dict) else envelope
    message = _text(error.get("message")) or _text(inner) or _detail(error.get("detail"))
    metadata = error.get("metadata")
    if isinstance(metadata, dict) and (cause := _text(metadata.get("raw"))):
        message = f"{message}: {cause}"  # OpenRouter's own message says only that its provider failed
    names = [
        name for name in (_text(error.get("code")), _text(error.get("type"))) if name not in ("", "error")
    ]
    overflow = is_overflow(*names, message)
    status = status or _stated_status(error) or (400 if overflow else _implied_status(names))
    return Failure(status, message, names[0] if names else None, overflow and status < 500 and status != 429)


def encode_failure(failure: Failure) -> tuple[int, Json]:
    status = 503 if failure.status == _OVERLOADED else failure.status
    if failure.overflow:
        return 400, _envelope(failure, "invalid_request_error", OVERFLOW_CODE)
    if failure.code == "insufficient_quota":
        return status, _envelope(failure, failure.code, failure.code)
    kind, usual = _NAMES.get(status, ("server_error" if status >= 500 else "invalid_request_error", None))
    return status, _envelope(failure, kind, usual or failure.code)


def _envelope(failure: Failure, kind: str, code: str | None) -> Json:
    return {"error": {"message": failure.message, "type": kind, "param": failure.param, "code": code}}


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _detail(detail: Any) -> str:
    """A host built on FastAPI lists what its validation found."""
    if isinstance(detail, list):
        return "; ".join(_text(entry.get("msg")) for entry in detail if isinstance(entry, dict))
    return _text(detail)


def _stated_status(error: Json) -> int | None:
    for name in ("code", "status", "status_code"):
        value = error.get(name)
        if isinstance(value, str) and len(value) == 3 and value.isdecimal():
            value = int(value)
        if type(value) is int and 400 <= value < 600:
            return value
    return None


def _implied_status(names: list[str]) -> int:
    for name in names:
        if name in _STATUSES:
            return _STATUSES[name]
    return 400 if any(mark in name for name in names for mark in _MARKS_OF_BAD_REQUEST) else 500


def decode_tokens(listed: object, at: Path, ctx: Conversion) -> Tokens | None:
    try:
        return Tokens(at, msgspec.convert(listed, list[Token])) if listed else None
    except msgspec.ValidationError:
        ctx.report("field_omitted", at, "these log probabilities are not in OpenAI's shape")
        return None


def encode_tokens(tokens: Tokens) -> list[Json]:
    return [
        _token(token) | {"top_logprobs": [_token(alternative) for alternative in token.alternatives or ()]}
        for token in tokens.chosen
    ]


def _token(token: Token) -> Json:
    return {"token": token.text, "logprob": token.logprob, "bytes": token.utf8 or list(token.text.encode())}
