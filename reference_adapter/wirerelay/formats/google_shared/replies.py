"""Google's errors, times and usage. Either format may answer in the other's error envelope."""

import time
from datetime import datetime

from wirerelay.conversion import Conversion
from wirerelay.formats.shared import is_overflow
from wirerelay.model.names import Json, Path
from wirerelay.model.reply import Failure, Usage, count, merge_raw

# Error codes of Interactions, which generateContent has as finish reasons, in upper case.
REFUSALS = frozenset(
    {
        "safety",
        "recitation",
        "language",
        "blocklist",
        "prohibited_content",
        "content_blocked",
        "spii",
        "image_safety",
        "image_prohibited_content",
        "image_recitation",
        "model_armor",
        "escalation",
        "pup_limited_disabled",
    }
)
_NAMES = {
    400: ("invalid_request", "invalid_argument", "failed_precondition", "parameter_unknown", *REFUSALS),
    401: ("authentication", "unauthenticated"),
    402: ("payment_required",),
    403: ("permission_denied",),
    404: ("not_found", "model_not_found"),
    409: ("already_exists", "aborted"),
    416: ("out_of_range",),
    429: ("resource_exhausted", "rate_limit_exceeded", "quota_exceeded", "too_many_requests"),
    499: ("cancelled",),
    501: ("unimplemented",),
    503: ("unavailable", "service_unavailable"),
    504: ("deadline_exceeded", "gateway_timeout"),
}
_STATUSES = {name: status for status, names in _NAMES.items() for name in names}
_OVERFLOW = "The input token count exceeds the maximum number of tokens allowed."
_YEAR_10000 = 253402300800


def decode_failure(envelope: Json, status: int | None) -> Failure:
    return failure_in(envelope.get("error", envelope), status)


def failure_in(error: object, status: int | None = None, at: Path = ()) -> Failure:
    if not isinstance(error, dict):
        return Failure(status or 500, error if isinstance(error, str) else "", at=at)
    code, message = error.get("code"), error.get("message")
    name = code if isinstance(code, str) else error.get("status")
    name = name if isinstance(name, str) else None
    if status is None:
        status = code if type(code) is int and 400 <= code < 600 else _STATUSES.get((name or "").lower(), 500)
    text = message if isinstance(message, str) else ""
    return Failure(status, text, name, status in (400, 413) and is_overflow(text), at)


def message_for(failure: Failure) -> str:
    """Google's clients know a context overflow only by its words."""
    if failure.overflow and "input token count" not in failure.message:
        return f"{_OVERFLOW} {failure.message}"
    return failure.message


def status_for(failure: Failure) -> int:
    """Overload is 503 at Google."""
    return 503 if failure.status == 529 else failure.status


def unix_time(text: str | None) -> int:
    try:
        return max(int(datetime.fromisoformat(text).timestamp()), 0) if text else 0
    except (ValueError, OverflowError):
        return 0


def timestamp(seconds: int) -> str | None:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds)) if 0 < seconds < _YEAR_10000 else None


def counts_so_far(known: Usage | None, later: Json, total_field: str) -> Json:
    """Counts whose total has not fallen are the whole account. Any others amend the ones before."""
    if known is None or known.raw is None or count(later, total_field) >= known.total:
        return later
    return merge_raw(known.raw, later)


def thought_count(usage: Usage, at: Path, ctx: Conversion) -> int:
    """Google adds it to the rest of the output, and some hosts count more reasoning than output."""
    if usage.reasoning > usage.output:
        ctx.report("usage_omitted", at, "the count of reasoning is cut to that of the whole output")
    return min(usage.reasoning, usage.output)
