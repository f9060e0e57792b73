"""Makes a case's answer the reply to one upstream request, which need not stream as the client's did."""

from wireproof.core.payload import Payload, Unreadable
from wireproof.drivers.base import ProviderReply
from wireproof.drivers.gateway.unfolding import unfold
from wireproof.formats.reading import fold, read
from wireproof.formats.registry import Format
from wireproof.provider import Attempt, Reply
from wireproof.provider.replies import JSON, SSE
from wireproof.suite import framing

# The stand-in frames a body by itself, whatever was recorded with it.
_FRAMING_HEADERS = ("content-length", "content-encoding", "transfer-encoding", "connection")


def reply_for(answer: ProviderReply, attempt: Attempt) -> Reply | None:
    """None where no provider would answer that request in this way."""
    if answer.phase == "error":
        headers = {n: v for n, v in answer.headers.items() if n.lower() not in _FRAMING_HEADERS}
        return Reply(answer.pieces, answer.status, JSON, headers)
    if not attempt.stream:
        return Reply(answer.pieces) if answer.phase == "response" else _folded(answer, attempt.format)
    wants_array = attempt.format == "gemini" and attempt.query.get("alt") != "sse"
    pieces, is_array = answer.pieces, answer.delivery == "json-array"
    if is_array and not wants_array:
        return None
    if answer.phase == "response" or wants_array != is_array:
        try:
            source = Payload(b"".join(pieces))
            is_unary = answer.phase == "response"
            events = unfold(source.json, attempt.format) if is_unary else [e.data for e in source.events]
        except Unreadable:
            return None
        pieces = framing.pieces(events, attempt.format, "json-array" if wants_array else "events")
    # An array's item is complete only at the comma that opens the next piece, so no wait there is fair.
    hold_at = None if wants_array else answer.hold_at
    content_type = JSON if wants_array else SSE
    return Reply(pieces, content_type=content_type, hold_at=hold_at, reset=answer.delivery == "reset")


def is_failure(answer: ProviderReply, format: Format) -> bool:
    """Whether the provider, for all its status 200, fails or breaks off."""
    try:
        reading = read(b"".join(answer.pieces), format=format, phase=answer.phase)
    except Unreadable:
        return True
    failed = any(fact.value == "failed" for fact in reading.of("stop.state"))
    return failed or bool(reading.cut) or answer.delivery == "reset"


def _folded(answer: ProviderReply, format: Format) -> Reply | None:
    if answer.delivery == "disconnect" or is_failure(answer, format):
        return None
    body = fold(b"".join(answer.pieces), format=format)
    return Reply([framing.to_json(body | {"object": "chat.completion"} if format == "chat" else body)])
