"""Makes a case's answer the reply to one upstream request, which need not stream as the client's did."""

from dataclasses import replace

from wireproof.core.payload import DONE, Payload, Unreadable, to_json
from wireproof.drivers.base import ProviderReply
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.writing import FEWEST_EVENTS
from wireproof.formats.reading import fold, read
from wireproof.formats.registry import FORMATS, Format
from wireproof.provider import Attempt, Reply
from wireproof.provider.replies import JSON

# The stand-in frames a body by itself, whatever was recorded with it.
_FRAMING_HEADERS = ("content-length", "content-encoding", "transfer-encoding", "connection")


def reply_for(answer: ProviderReply, attempt: Attempt) -> Reply | None:
    """None where no provider would answer that request in this way."""
    if answer.phase == "error":
        headers = {n: v for n, v in answer.headers.items() if n.lower() not in _FRAMING_HEADERS}
        return Reply(answer.pieces, answer.status, JSON, headers)
    if not attempt.stream:
        return Reply(answer.pieces) if answer.phase == "response" else _folded(answer, attempt.format)
    wire = FORMATS[attempt.format]
    asked = wire.framing.delivery_asked(attempt.query)
    pieces, is_array, wants_array = answer.pieces, answer.delivery == "json-array", asked == "json-array"
    if is_array and not wants_array:
        return None
    if answer.phase == "response" or wants_array != is_array:
        try:
            source = Payload(b"".join(pieces))
            if answer.phase == "response":
                events = wire.unfold(as_object(source.json), FEWEST_EVENTS)
            else:
                events = wire.framing.data(source)
        except Unreadable:
            return None
        # In an array, a broken event would become a sound string, and a reset would cut off the item before it.
        if wants_array and (
            answer.delivery == "reset" or not all(isinstance(e, dict) or e == DONE for e in events)
        ):
            return None
        pieces = wire.framing.pieces(events, asked)
    # An array's item is complete only at the comma that opens the next piece, so no wait there is fair.
    hold_at = None if wants_array else answer.hold_at
    reply = Reply.stream(pieces, wire.framing.content_type(asked))
    return replace(reply, hold_at=hold_at, reset=answer.delivery == "reset")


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
    return Reply([to_json(fold(b"".join(answer.pieces), format=format))])
