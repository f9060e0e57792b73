"""Reads whatever came back: a reply, a stream, an error or a proxy's page. Nothing here raises."""

import codecs

from msgspec import Struct
from msgspec.structs import replace

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Format, Json
from wirerelay.canonical.parts import Call, Part, Text
from wirerelay.canonical.reply import Stop, StopState
from wirerelay.canonical.usage import Usage
from wirerelay.contract import folding, native
from wirerelay.errors import PayloadError
from wirerelay.formats import codec_of
from wirerelay.formats.google_shared.failures import REFUSALS
from wirerelay.options import DEFAULTS
from wirerelay.streams import open_stream
from wirerelay.wire import jsontext

# What an event or an item of the wrong shape makes plain code raise.
_MALFORMED = (PayloadError, ValueError, RecursionError, LookupError, TypeError, AttributeError)


class Problem(Struct, frozen=True):
    """`code` is `provider_error`, `handle_not_found`, `stream_cut` or `unreadable_reply`."""

    code: str
    message: str
    status: int | None = None


class Answer(Struct, frozen=True):
    state: StopState
    raw: str | None = None
    problem: Problem | None = None
    id: str | None = None
    model: str | None = None
    parts: list[Part] = []
    usage: Usage | None = None
    items: list[Json] = []
    stored: bool = True  # unless the reply says that it is not


def read_answer(payload: object, status: int, format: Format) -> Answer:
    try:
        data = jsontext.to_bytes(payload).removeprefix(codecs.BOM_UTF8).lstrip()
        if not 200 <= status < 300:
            return _error(data, status, format)
        if not data.startswith(b"{"):
            return _stream(data, format)
        reply = folding.load(data)
        is_error = reply.get("error") and not reply.keys() & {"id", "candidates"}
        return _error(data, None, format) if is_error else _reply(reply, format)
    except _MALFORMED as error:
        return Answer("failed", problem=Problem("unreadable_reply", f"not a {format} reply: {error}", status))


def _error(data: bytes, status: int | None, format: Format) -> Answer:
    try:
        body = jsontext.load(data)
    except PayloadError:
        body = {}
    body = body[0] if isinstance(body, list) and body else body
    failure = codec_of(format).decode_failure(body if isinstance(body, dict) else {}, status)
    message = failure.message or f"The provider answered with status {failure.status}."
    # Interactions tells of a refusal by an error's code.
    is_refusal = format == "interactions" and failure.code in REFUSALS
    problem = None if is_refusal else Problem("provider_error", message, status or failure.status)
    return Answer("refused" if is_refusal else "failed", failure.code, problem)


def _stream(data: bytes, format: Format) -> Answer:
    """The converter's own reader knows whether a stream is whole. Only one that is gets folded."""
    stream = open_stream(source=format, target=format)
    stream.feed(data)
    stream.finish()
    events = folding.events_in(data)
    if not events:
        raise PayloadError("it is neither JSON nor events")
    if error := next((event for event in events if event.get("error") or event.get("type") == "error"), None):
        answer = _error(jsontext.encode(error), None, format)
    elif any(found.code == "stream_cut" for found in stream.diagnostics):
        answer = Answer("failed", problem=Problem("stream_cut", "The stream ended before the reply did."))
    else:
        return _reply(folding.fold(events, format), format)
    return replace(answer, model=stream.result.model, usage=stream.usage)


def _reply(body: Json, format: Format) -> Answer:
    codec, job = codec_of(format), Job(format, format, DEFAULTS)
    reply = codec.decode_reply(codec.response.parse(jsontext.encode(body), job), job)
    parts = reply.answers[0].parts if reply.answers else []
    stop = reply.answers[0].stop if reply.answers else Stop("failed" if reply.failure else "unknown")
    state = stop.state
    # Some formats end a refusal or a call with their ordinary stop.
    if state == "completed" and any(isinstance(part, Text) and part.refusal for part in parts):
        state = "refused"
    elif state == "completed" and any(isinstance(part, Call) for part in parts):
        state = "awaiting_tools"
    problem = None
    if state == "failed":
        message = reply.failure.message if reply.failure else f"The reply ended with {stop.raw}."
        problem = Problem("provider_error", message)
    items, stored = native.reply_items(body, format), body.get("store") is not False
    return Answer(
        state, stop.raw, problem, reply.id or None, reply.model or None, parts, reply.usage, items, stored
    )
