"""Why an attempt failed, and whether another may succeed."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime
from math import isfinite

from msgspec import Struct
from msgspec.structs import replace

from wirerelay.model.reply import Failure

# They come with a 429, and no wait mends them.
_OUT_OF_CREDIT = ("insufficient_quota", "billing_hard_limit_reached", "billing_not_active")


class Problem(Struct, frozen=True):
    """`code` is `provider_error`, `handle_not_found`, `stream_cut` or `unreadable_reply`."""

    code: str
    message: str
    status: int | None = None
    retryable: bool = False  # the same request may succeed later
    retry_after: float | None = None  # the seconds that the provider asks to wait


def is_passing(failure: Failure) -> bool:
    """The statuses that OpenAI's and Anthropic's SDKs retry, less what cannot change."""
    if failure.overflow or failure.code in _OUT_OF_CREDIT:
        return False
    return failure.status in (408, 409, 429) or (failure.status >= 500 and failure.status != 501)


def under_headers(problem: Problem, headers: Mapping[str, str], now: datetime) -> Problem:
    """The provider's own advice outranks the status. The headers' names are in lower case."""
    retryable = {"true": True, "false": False}.get(headers.get("x-should-retry", ""), problem.retryable)
    return replace(problem, retryable=retryable, retry_after=_wait(headers, now) if retryable else None)


def _wait(headers: Mapping[str, str], now: datetime) -> float | None:
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if isfinite(seconds := float(headers[name]) / per_second):
                return max(seconds, 0)
    with suppress(KeyError, ValueError, TypeError):
        return max((parsedate_to_datetime(headers["retry-after"]) - now).total_seconds(), 0)
    return None
