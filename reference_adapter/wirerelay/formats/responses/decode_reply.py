"""Reads a whole response, and the stop state and usage that a stream's last event shares with it."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Part, Text
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Answer, Failure, Reply, Stop, StopState
from wirerelay.canonical.tokens import Tokens
from wirerelay.canonical.usage import Usage, count
from wirerelay.errors import PayloadError
from wirerelay.formats.openai_shared.failures import decode_failure
from wirerelay.formats.openai_shared.logprobs import decode_tokens
from wirerelay.formats.responses import wire
from wirerelay.formats.responses.decode_items import decode_output
from wirerelay.formats.responses.wire_items import Item, OutputText

# By status, and by the reason why a response is incomplete.
STOP_STATES: dict[str, StopState] = {
    "completed": "completed",
    "failed": "failed",
    "cancelled": "failed",
    "max_output_tokens": "truncated",
    "max_tokens": "truncated",
    "max_messages": "truncated",
    "reasoning_deadline_exceeded": "truncated",
    "content_filter": "refused",
}


def decode_reply(response: wire.Response, job: Job) -> Reply:
    if response.output is None and not (response.status or response.error):
        raise PayloadError("a response has `output`", ("output",))
    tokens = _take_tokens(response.output or [], job)
    parts: list[Part] = []
    for index, item in enumerate(response.output or ()):
        parts += decode_output(item, ("output", index), job)
    stop = decode_stop(response, (), has_refusal=any(type(part) is Text and part.refusal for part in parts))
    if response.status in ("queued", "in_progress"):
        job.report("stop_state_changed", stop.at, "the response is still being made, and cannot be polled")
    answer = Answer(("output",), parts, stop, tokens)
    reply = Reply(response.id or "", response.model or "", int(response.created_at or 0), [answer])
    if response.usage:
        reply.usage, reply.usage_at = decode_usage(response.usage), ("usage",)
    if stop.state == "failed":
        reply.failure = failure_of(response, ())
    report_moderation(response, (), job)
    return reply


def _take_tokens(output: list[Item], job: Job) -> Tokens | None:
    """Those of all texts as one list. They leave their parts, which would report them as lost."""
    tokens = None
    for index, item in enumerate(output):
        for position, part in enumerate(item.content if type(item.content) is list else ()):
            if type(part) is OutputText and part.logprobs:
                at = ("output", index, "content", position, "logprobs")
                found, part.logprobs = decode_tokens(part.logprobs, at, job), None
                if tokens and found:
                    tokens.chosen += found.chosen
                tokens = tokens or found
    return tokens


def decode_stop(response: wire.Response, at: Path, *, has_refusal: bool) -> Stop:
    status = "failed" if response.error else response.status
    reason = (response.incomplete_details or {}).get("reason")
    if status != "failed" and isinstance(reason, str) and reason:
        return Stop(STOP_STATES.get(reason, "unknown"), reason, (*at, "incomplete_details", "reason"))
    state = STOP_STATES.get(status or "", "unknown")
    return Stop("refused" if has_refusal and state == "completed" else state, status, (*at, "status"))


def failure_of(response: wire.Response, at: Path) -> Failure:
    found = decode_failure({"error": response.error}, None)
    message = found.message or f"The response ended as {response.status or 'failed'}."
    return Failure(found.status, message, found.code, found.overflow, (*at, "error"))


def decode_usage(raw: Json) -> Usage:
    details = raw.get("input_tokens_details")
    return Usage(
        input=count(raw, "input_tokens"),
        output=count(raw, "output_tokens"),
        reasoning=count(raw.get("output_tokens_details"), "reasoning_tokens"),
        cache_read=count(details, "cached_tokens"),
        cache_write_5m=count(details, "cache_write_tokens"),
        raw=raw,
        format="responses",
    )


def report_moderation(response: wire.Response, at: Path, job: Job) -> None:
    if response.moderation:
        job.report("field_omitted", (*at, "moderation"), "`moderation` is not converted")
