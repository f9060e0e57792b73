"""Reads whatever came back: a reply, a stream, an error or a proxy's page. Nothing here raises."""

import codecs
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wirerelay.contract.problems import Problem, is_passing
from wirerelay.contract.usage import Usage, as_stated
from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import Format, Json
from wirerelay.model.parts import Part, Text, ToolCall
from wirerelay.model.reply import Stop, StopState
from wirerelay.options import DEFAULTS
from wirerelay.pipeline.reply import error_envelope, retry_headers
from wirerelay.pipeline.stream import open_stream
from wirerelay.wire import jsontext
from wirerelay.wire.framing import DONE
from wirerelay.wire.mending import SplitPairs, salvage

# What an event or an item of the wrong shape makes plain code raise.
_MALFORMED = (PayloadError, ValueError, RecursionError, LookupError, TypeError, AttributeError)


class Received(Struct, frozen=True):
    state: StopState
    raw: str | None = None
    problem: Problem | None = None
    id: str | None = None
    model: str | None = None
    parts: list[Part] = []
    usage: Usage | None = None
    items: list[Json] = []
    stored: bool = True  # unless the reply says that it is not
    advice: dict[str, str] = {}  # what a failure's body says of trying again, as headers


def read_reply(payload: object, status: int, format: Format) -> Received:
    try:
        data = jsontext.to_bytes(payload).removeprefix(codecs.BOM_UTF8).lstrip()
        received = _read(data, status, format)
    except _MALFORMED as error:
        return Received(
            "failed", problem=Problem("unreadable_reply", f"not a {format} reply: {error}", status)
        )
    if received.problem is None:
        return received
    return replace(received, advice=retry_headers(None, data))


def _read(data: bytes, status: int, format: Format) -> Received:
    if not 200 <= status < 300:
        return _error(data, status, format)
    if not data.startswith(b"{"):
        return _stream(data, format)
    reply = _load(data, format)
    is_error = reply.get("error") and not reply.keys() & {"id", "candidates"}
    return _error(data, None, format) if is_error else _reply(reply, format)


def _error(data: bytes, status: int | None, format: Format) -> Received:
    codec = codec_of(format)
    failure = codec.decode_failure(error_envelope(data) or {}, status)
    message = failure.message or f"The provider answered with status {failure.status}."
    if failure.code in codec.native.refusal_codes:
        return Received("refused", failure.code)
    problem = Problem("provider_error", message, status or failure.status, is_passing(failure))
    return Received("failed", failure.code, problem)


def _stream(data: bytes, format: Format) -> Received:
    """The converter's own reader knows whether a stream is whole. Only one that is gets folded."""
    stream = open_stream(source=format, target=format)
    stream.feed(data)
    stream.finish()
    events = _events(data, format)
    if not events:
        raise PayloadError("it is neither JSON nor events")
    if error := next((event for event in events if event.get("error") or event.get("type") == "error"), None):
        received = _error(jsontext.encode(error), None, format)
    elif any(found.code == "stream_cut" for found in stream.diagnostics):
        problem = Problem("stream_cut", "The stream ended before the reply did.", retryable=True)
        received = Received("failed", problem=problem)
    else:
        return _reply(codec_of(format).native.fold(events), format)
    return replace(received, model=stream.result.model, usage=as_stated(stream.usage, format, is_final=False))


def _reply(body: Json, format: Format) -> Received:
    codec, ctx = codec_of(format), Conversion(format, format, DEFAULTS)
    reply = codec.decode_reply(codec.response.parse(jsontext.encode(body), ctx), ctx)
    parts = reply.candidates[0].parts if reply.candidates else []
    stop = reply.candidates[0].stop if reply.candidates else Stop("failed" if reply.failure else "unknown")
    state = stop.state
    # Some formats end a refusal or a call with their ordinary stop.
    if state == "completed" and any(isinstance(part, Text) and part.refusal for part in parts):
        state = "refused"
    elif state == "completed" and any(isinstance(part, ToolCall) for part in parts):
        state = "awaiting_tools"
    problem = None
    if state == "failed":
        message = reply.failure.message if reply.failure else f"The reply ended with {stop.raw}."
        # Without an error it is the model's own slip, such as a malformed call.
        problem = Problem("provider_error", message, retryable=not reply.failure or is_passing(reply.failure))
    items, stored = codec.native.items(body), body.get("store") is not False
    usage = as_stated(reply.usage, format)
    return Received(
        state, stop.raw, problem, reply.id or None, reply.model or None, parts, usage, items, stored
    )


def _events(stream: bytes, format: Format) -> list[Json]:
    """An event that cannot be read raises, since the reply would lack a piece. A cut may halve the last."""
    splitter, pairs = codec_of(format).framing.splitter(), SplitPairs()
    whole = [data for _, data in splitter.feed(stream) if data != DONE]
    whole += [data for _, data in splitter.flush() if jsontext.object_in(data.decode(errors="replace"))]
    return [event for data in whole if isinstance(event := _load(pairs.join(data, ()), format), dict)]


def _load(data: bytes, format: Format) -> Any:
    """A reply or an event as plain objects, even if a log probability in it is no JSON number."""
    jsontext.check_limits(data)
    try:
        return jsontext.load(data)
    except PayloadError as error:
        ctx, metadata = Conversion(format, format, DEFAULTS), codec_of(format).layout.metadata
        return salvage(data, lambda mended, _: jsontext.load(mended), error, ctx, metadata)
