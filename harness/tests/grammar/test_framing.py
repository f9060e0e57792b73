"""A format's framing turns events into bytes and back, and those bytes need not be text."""

from dataclasses import replace
from zlib import crc32

import pytest
from internals import FORMATS, Event, Framing, Payload, Unreadable, data_in, guess, to_bytes

from wireproof import compare, lint

CHOICE = {"index": 0, "delta": {"role": "assistant", "content": "é: \u2028"}, "finish_reason": "stop"}
EVENTS = [
    {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [CHOICE]},
    "[DONE]",
]


class Checksummed(Framing):
    """Each event follows a byte that UTF-8 never has, and its checksum in hex."""

    def content_type(self, delivery):
        return "application/octet-stream"

    def frame(self, event):
        return b"\xff%08x%b" % (crc32(to_bytes(event)), to_bytes(event))

    def decode(self, stream):
        frames = stream.raw.split(b"\xff")[1:]
        if any(frame[:8] != b"%08x" % crc32(frame[8:]) for frame in frames):
            raise Unreadable("a checksum is wrong")
        return [Event(None, data_in(frame[8:].decode())) for frame in frames]


@pytest.mark.parametrize("framing", [Checksummed(), *(format.framing for format in FORMATS.values())])
def test_every_delivery_decodes_to_the_same_events(framing):
    events = [{"chunk": EVENTS[0]}] if framing.is_binary else EVENTS
    for delivery in framing.deliveries:
        assert framing.data(b"".join(framing.pieces(events, delivery))) == events, delivery


def test_a_binary_stream_is_recognised_linted_and_compared(monkeypatch):
    monkeypatch.setitem(FORMATS, "chat", replace(FORMATS["chat"], framing=Checksummed()))
    stream, route = Checksummed().encode(EVENTS), {"source": "chat", "target": "chat", "phase": "stream"}
    assert guess(Payload(stream), None, None) == ("chat", "stream")
    assert lint(stream, format="chat", phase="stream") == []
    assert compare(stream, stream, **route).verdict == "faithful"
    damaged = stream.replace(b"stop", b"step")
    assert [found.message for found in lint(damaged, format="chat", phase="stream")] == [
        "a checksum is wrong"
    ]
