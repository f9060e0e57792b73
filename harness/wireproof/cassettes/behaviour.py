"""What a reply does, held against the request that it answers."""

from collections.abc import Iterator
from typing import NamedTuple

from wireproof.core.findings import Level
from wireproof.core.payload import Unreadable, json_or_text, to_bytes
from wireproof.formats.reading import Reading, read
from wireproof.suite.recordings import Recorded
from wireproof.suite.traffic import reply_phase

_LONGEST_QUOTE = 200


class Departure(NamedTuple):
    level: Level
    rule: str
    detail: str  # a path without its indexes, or what happened


LIMIT_IGNORED = Departure("must", "server.limit-ignored", "more output tokens than the limit")
TRUNCATION_HIDDEN = Departure(
    "must", "server.truncation-hidden", "a reply cut at the limit reads as completed"
)
ARGUMENTS_INVALID = Departure("must", "server.arguments-invalid", "a call's arguments are no JSON object")
CALLS_HIDDEN = Departure("must", "server.calls-hidden", "a reply with tool calls reads as completed")
JSON_IGNORED = Departure("must", "server.json-ignored", "the text is not the JSON that was asked for")


def reply_reading(exchange: Recorded) -> Reading | None:
    try:
        return read(exchange.reply or "", format=exchange.format, phase=reply_phase(exchange))
    except Unreadable:
        return None


def request_reading(exchange: Recorded) -> Reading:
    return read(exchange.request, format=exchange.format, phase="request")


def value_of(reading: Reading | None, kind: str) -> object:
    fact = reading and reading.first(kind)
    return fact and fact.value


def stop_state(reply: Reading | None) -> object:
    return value_of(reply, "stop.state")


def called_tools(reply: Reading | None) -> list[str]:
    return [call.value.name.name for call in reply.of("tool.call")] if reply else []


def reported_model(reply: Reading) -> object:
    return next((fact.value for fact in reply.of("identity") if "model" in (fact.key, *fact.path[-1:])), None)


def error_message(exchange: Recorded) -> str:
    said = value_of(reply_reading(exchange), "error.message")
    text = str(said) if said else to_bytes(exchange.reply or "").decode()
    return " ".join(text[: _LONGEST_QUOTE * 4].split())[:_LONGEST_QUOTE]


def is_served(exchange: Recorded) -> bool:
    """A model answered."""
    reply = reply_reading(exchange)
    return exchange.status < 400 and reply is not None and stop_state(reply) != "failed"


def conduct(exchange: Recorded) -> dict[Departure, bool]:
    """Whether the server departs in each way that this exchange can show. The rest are left out."""
    reply = reply_reading(exchange)
    if reply is None or not is_served(exchange):
        return {}
    request = request_reading(exchange)
    return dict([*_against_limit(request, reply), *_against_tools(request, reply)])


def _against_limit(request: Reading, reply: Reading) -> Iterator[tuple[Departure, bool]]:
    limit, used = value_of(request, "setting.max_tokens"), value_of(reply, "usage.output")
    is_one = value_of(request, "setting.candidates") in (None, 1)
    if is_one and isinstance(limit, int) and isinstance(used, int) and used >= limit:
        yield LIMIT_IGNORED, used > limit
        if used == limit:
            yield TRUNCATION_HIDDEN, stop_state(reply) == "completed"


def _against_tools(request: Reading, reply: Reading) -> Iterator[tuple[Departure, bool]]:
    choice = request.first("tool.choice")
    mode, name = choice.value if choice else ("auto", None)
    called, stop = set(called_tools(reply)), stop_state(reply)
    # A reply that was cut short might yet have made the call, or finished its arguments.
    is_whole = stop in ("completed", "tools") and (TRUNCATION_HIDDEN, True) not in _against_limit(
        request, reply
    )
    is_ignored = {"none": bool(called), "required": not called, "named": called != {name}}
    if mode in is_ignored and (called or stop in ("completed", "tools")):
        yield Departure("must", "server.tool-choice-ignored", mode), is_ignored[mode]
    if called and is_whole:
        calls = [fact.value for fact in reply.of("tool.call") if not fact.value.custom]
        yield ARGUMENTS_INVALID, any(not isinstance(call.arguments, dict) for call in calls)
        if mode != "named":  # OpenAI itself ends a call that was forced by name with `stop`
            yield CALLS_HIDDEN, stop == "completed"
    elif is_whole and request.of("output.json", "output.schema"):
        text = "".join(fact.value for fact in reply.of("text") if not fact.candidate)
        yield JSON_IGNORED, json_or_text(text) is text
