"""Aligns the causes of two errors where one has no HTTP status, as in a stream, so that its name must tell."""

import re
from functools import cache

from wireproof.core.facts import Fact
from wireproof.formats.base.http import Refusal
from wireproof.formats.reading import Reading, read
from wireproof.formats.registry import FORMATS, Format
from wireproof.judge.diff import Diff

_BAD_REQUEST, _NO_ACCESS, _NO_CREDIT, _NOT_FOUND, _RATE_LIMIT, _CANCELLED = 400, 401, 402, 404, 429, 499
_SERVER, _UNIMPLEMENTED, _BUSY = 500, 501, 503

# Errors' types and codes, as the providers' SDKs and pages list them, by the status of their cause.
_NAMES = {
    _BAD_REQUEST: """
        invalid_request_error invalid_request invalid_prompt context_length_exceeded request_too_large
        validationException bio_policy cyber_policy misalignment_policy_violation data_residency_mismatch
        invalid_image invalid_image_format invalid_base64_image invalid_image_url invalid_image_mode
        image_too_large image_too_small image_file_too_large image_parse_error empty_image_file
        image_content_policy_violation unsupported_image_media_type
    """,
    _NO_ACCESS: "authentication_error authentication invalid_api_key permission_error permission_denied",
    _NO_CREDIT: """
        insufficient_quota billing_error payment_required credit_balance_exhausted
        organization_spend_limit_exceeded project_spend_limit_exceeded
    """,
    _NOT_FOUND: "not_found_error not_found model_not_found",
    _RATE_LIMIT: "rate_limit_error rate_limit_exceeded slow_down too_many_requests throttlingException",
    _SERVER: "api_error server_error timeout_error deadline_exceeded internalServerException",
    _CANCELLED: "cancelled",
    _UNIMPLEMENTED: "unimplemented",
    _BUSY: "overloaded_error server_is_overloaded service_unavailable serviceUnavailableException",
}
_BY_NAME = {name: cause for cause, names in _NAMES.items() for name in names.split()}
_BY_STATUS = {cause: cause for cause in _NAMES} | {403: _NO_ACCESS, 408: _SERVER, 409: _SERVER, 529: _BUSY}
_STATUS = re.compile(r"[45][0-9][0-9]")  # Azure and LiteLLM write it as a string

# The causes on which a client acts in a way of their own, each with the words by which a message may tell of it.
_PARTICULAR = {
    _NO_ACCESS: (
        "a refused key",
        r"\bkey|auth|permi|denied|access|credential|forbid|token|sign in|log ?in|expired|policy|40[13]",
    ),
    _NO_CREDIT: ("a spent quota", "quota|credit|billing|balance|fund|payment|exhaust|precondition|402"),
    _NOT_FOUND: ("something not found", "found|exist|unknown|valid model|no such|404"),
    _RATE_LIMIT: (
        "a rate limit",
        r"\brate|limit|quota|too many|slow|exhaust|throttl|overload|capacity|busy|429",
    ),
    _CANCELLED: ("a cancelled call", "cancel|abort|closed|499"),
    _UNIMPLEMENTED: ("a missing feature", "implement|support|501"),
}
# Providers do not agree on which of the two these are.
_ALIKE = {(_NO_CREDIT, _RATE_LIMIT), (_NO_CREDIT, _NO_ACCESS), (_BUSY, _RATE_LIMIT), (_RATE_LIMIT, _BUSY)}
# A spent quota comes as a rate limit, and does not pass. The other two have names in Google's formats alone.
_RETRIED_BY_SOME = (_NO_CREDIT, _CANCELLED, _UNIMPLEMENTED)


def align(diff: Diff) -> None:
    status, output = diff.firsts("error.status")
    if status and output:
        return
    diff.keep(status, output)
    before, after = implied_retry(diff.source), implied_retry(diff.output)
    if before and after and before.value != after.value:
        diff.change(before, after, "one error invites a retry, and the other does not", "retry")
    elif diff.route.cross_format:
        said, arrived = _causes(diff.source), _causes(diff.output)
        if said and arrived and (detail := _misnamed(diff, said, {cause.value for cause in arrived})):
            diff.change(said[0], arrived[0], detail, "cause")
        elif said and not arrived:
            _check_unknown_name(diff, said[0])
        elif arrived and not diff.source.first("error.code"):
            _check_unnamed(diff, arrived)


def _check_unknown_name(diff: Diff, cause: Fact) -> None:
    """Codex waits as long as the provider asks only at a code that it knows, such as `rate_limit_exceeded`."""
    if cause.value != _RATE_LIMIT or not diff.route.target.matches_error_codes:
        return
    said, arrived = (
        {str(f.value).lower() for f in side.of("error.code")} for side in (diff.source, diff.output)
    )
    if diff.output.first("error.message") and said.isdisjoint(arrived):
        detail = "the provider told of a rate limit, and the output has no code that its clients know"
        diff.change(cause, diff.output.first("error.code"), detail, "cause")


def _check_unnamed(diff: Diff, arrived: list[Fact]) -> None:
    """An error of nothing but words has no other cause than they tell of."""
    words = diff.source.first("error.message")
    if words and (detail := _made_up(diff, {cause.value for cause in arrived})):
        diff.change(Fact("error.status", None, words.path), arrived[0], detail, "cause")


def implied_retry(error: Reading) -> Fact | None:
    cause = next(iter(_causes(error)), None)
    if not cause or (cause.value in _RETRIED_BY_SOME and not _STATUS.fullmatch(str(cause.key))):
        return None
    return Fact("error.status", cause.value == _RATE_LIMIT or cause.value >= _SERVER, cause.path)


def _causes(error: Reading) -> list[Fact]:
    """Each has the name that tells of it as its key. A code says more than a type, so it comes first."""
    codes = sorted(error.of("error.code"), key=lambda fact: fact.key != "code")
    named = ((str(code.value), code.path) for code in codes)
    return [Fact("error.status", cause, path, key=name) for name, path in named if (cause := _cause(name))]


def _cause(name: str) -> int | None:
    if _STATUS.fullmatch(name):
        return _BY_STATUS.get(int(name), _SERVER if int(name) >= _SERVER else _BAD_REQUEST)
    return _BY_NAME.get(name)


def _misnamed(diff: Diff, said: list[Fact], told: set[int]) -> str:
    cause = said[0].value
    if (cause in _PARTICULAR and cause in told) or any((cause, other) in _ALIKE for other in told):
        return ""
    if not told.isdisjoint(_PARTICULAR):
        return _made_up(diff, told)
    if any(broader.value in told for broader in said):  # the provider's own type is passed on
        return ""
    # OpenRouter also gives a 403 to a prompt that moderation flagged.
    if said[0].key != "403" and _has_a_name(diff.output.format, cause):
        return f"the provider told of {_PARTICULAR[cause][0]}, and the output does not"
    return ""


def _made_up(diff: Diff, told: set[int]) -> str:
    particular = sorted(told.intersection(_PARTICULAR))
    if not particular or any(_may_mean(diff.source, other) for other in particular):
        return ""
    return f"the output tells of {_PARTICULAR[particular[0]][0]}, and the provider did not"


def _may_mean(error: Reading, cause: int) -> bool:
    """A converter may read the message, in any language, and know more codes than the judge."""
    has_own_code = any(code.key == "code" and not _cause(str(code.value)) for code in error.of("error.code"))
    words = " ".join(str(fact.value) for fact in error.of("error.message", "error.code"))
    return has_own_code or not words.isascii() or bool(re.search(_PARTICULAR[cause][1], words, re.IGNORECASE))


@cache
def _has_a_name(format: Format, cause: int) -> bool:
    """Every format has one for a rate limit. For the rest, the body of its provider's own error shows it."""
    if cause not in (_NO_ACCESS, _NOT_FOUND):
        return cause == _RATE_LIMIT
    own = read(FORMATS[format].http.error_body(Refusal(cause, "")), format=format, phase="error")
    return any(named.value == cause for named in _causes(own))
