"""Aligns a failure: its status, its message, when to retry, and whether the prompt was too long."""

import json
from math import ceil

from wireproof.core.facts import Fact
from wireproof.formats.reading import Reading
from wireproof.judge.diff import Diff, Difference

_BAD_REQUEST = frozenset({400, 413, 416, 422})
_WORTH_A_RETRY = {
    **dict.fromkeys(
        ("rate_limit_error", "rate_limit_exceeded", "overloaded_error", "service_unavailable"), True
    ),
    **dict.fromkeys(("api_error", "server_error"), True),
    **dict.fromkeys(
        ("invalid_request_error", "invalid_request", "authentication_error", "permission_error"), False
    ),
    **dict.fromkeys(("not_found_error", "request_too_large"), False),
}


def align(diff: Diff) -> None:
    _status(diff)
    _messages(diff)
    _codes(diff)
    _retry_delay(diff)
    _overflow(diff)


def align_with_reply(diff: Diff) -> None:
    """The output is an error, and the source a reply. An error has room for the reason and no more."""
    for stop in diff.source.of("stop.state"):
        if stop.value == "failed":
            diff.adapt("failure-as-error", stop)
        else:
            detail = "the provider's turn did not fail, and the client gets an error"
            diff.record(Difference("changed", stop, detail=detail, sayable=True))
    _messages(diff)


def _status(diff: Diff) -> None:
    status, output = diff.source.first("error.status"), diff.output.first("error.status")
    if not status or not output:
        diff.keep(status, output)
        _retry_class(diff)
    elif status.value == output.value:
        diff.keep(status, output)
    elif _same_class(diff, status.value, output.value):
        diff.adapt("status-class", status, output)


def _retry_class(diff: Diff) -> None:
    """Where no status was given, the errors' own types still tell whether to try again."""
    before, after = _implied_retry(diff.source), _implied_retry(diff.output)
    if diff.route.phase == "error" and before and after and before.value != after.value:
        detail = "one error invites a retry, and the other does not"
        diff.record(Difference("changed", before, after, detail, "retry", sayable=True))


def _implied_retry(error: Reading) -> Fact | None:
    for code in sorted(error.of("error.code"), key=lambda fact: fact.key != "code"):
        if type(code.value) is int and code.value >= 400:
            return Fact("error.status", code.value in (408, 409, 429) or code.value >= 500, code.path)
        if str(code.value) in _WORTH_A_RETRY:
            return Fact("error.status", _WORTH_A_RETRY[str(code.value)], code.path)
    return None


def _same_class(diff: Diff, before: int, after: int) -> bool:
    # Gemini answers a wrong key with 400, where the others say 401.
    wrong_key = any("API key" in str(fact.value) for fact in diff.source.of("error.message"))
    return (
        min(before, after) >= 500
        or {before, after} <= _BAD_REQUEST
        or (wrong_key and {before, after} == {400, 401})
    )


def _messages(diff: Diff) -> None:
    arrived = diff.output.of("error.message")
    # A whole reply of generateContent has no error, but says why a candidate ended.
    arrived = arrived or [fact for fact in diff.output.of("hint") if fact.key == "finishMessage"]
    refused = any(stop.value == "refused" for stop in diff.source.of("stop.state"))
    for message in diff.open_source("error.message"):
        text = str(message.value).strip()
        # Gateways often quote the provider's whole body.
        spellings = (
            text,
            json.dumps(text)[1:-1],
            json.dumps(text, ensure_ascii=False)[1:-1],
            repr(text)[1:-1],
        )
        partner = next((fact for fact in arrived if any(s in str(fact.value) for s in spellings)), None)
        if partner:
            diff.keep(message, partner)
        elif arrived:
            diff.record(Difference("changed", message, arrived[0], weight="advisory" if refused else None))
        else:
            diff.record(Difference("lost", message, weight="advisory" if refused else None))
    # A failure needs some message. Whether there should be a failure is the stop state's question.
    diff.settled.update(arrived)


def _codes(diff: Diff) -> None:
    """A client acts on a code that the provider gave, so to add one is harmless. OpenAI's `type` is free text."""
    said = {fact.key for fact in diff.source.of("error.code")}
    diff.settled.update(fact for fact in diff.output.of("error.code") if fact.key not in said)
    if diff.route.target in ("chat", "responses"):
        both = diff.source.of("error.code") + diff.output.of("error.code")
        diff.settled.update(fact for fact in both if fact.key == "type")


def _retry_delay(diff: Diff) -> None:
    """Gemini also gives the delay in its body, but clients read the header."""
    said, arrived = diff.source.of("error.retry_after"), diff.output.of("error.retry_after")
    header = next((fact for fact in said if not fact.optional), None)
    for delay in said:
        same = (f for f in arrived if _seconds(f) == _seconds(delay) and (delay.optional or not f.optional))
        if partner := next(same, None):
            diff.keep(delay, partner)
        elif (header and delay is not header) or (delay is header and not diff.output.first("error.status")):
            diff.keep(delay, None)  # the header speaks for both, or the output's headers were not given
    diff.settled.update(fact for fact in arrived if _seconds(fact) in map(_seconds, said))


def _seconds(delay: Fact) -> object:
    try:
        return ceil(float(delay.value))
    except (ValueError, OverflowError):  # an HTTP date
        return delay.value


def _overflow(diff: Diff) -> None:
    """Only OpenAI's and Anthropic's clients are known to act on the sign."""
    overflow, output = diff.source.first("error.overflow"), diff.output.first("error.overflow")
    if output:
        diff.keep(overflow, output)
    elif overflow:
        detail = "the prompt was too long, and the output does not say so in the way its clients look for"
        advisory = diff.route.target in ("gemini", "interactions")
        diff.record(Difference("lost", overflow, detail=detail, weight="advisory" if advisory else None))
