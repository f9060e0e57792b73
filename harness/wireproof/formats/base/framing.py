"""How a stream's events become bytes, and bytes events. A frame need not be text."""

import json
import re
from abc import ABC, abstractmethod
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, Literal
from zlib import crc32

from wireproof.core.payload import Event, Payload, Unreadable, data_in, mend, to_bytes, to_json

Delivery = Literal[
    "events",
    "whole",
    "bytes",
    "crlf",
    "cr",
    "no-space",
    "comments",
    "data-lines",
    "id-lines",
    "escaped",
    "unnamed",
    "no-last-blank-line",
    "json-array",
    "held",
    "reset",
    "disconnect",
]

# Past this, cutting at every byte would only be slow. An odd step still falls inside characters.
_BYTEWISE_UP_TO = 6000
_LINE_ENDS: dict[Delivery, bytes] = {"crlf": b"\r\n", "cr": b"\r"}


def _escaped(frame: bytes) -> bytes:
    text = re.sub(r"[^\x00-\x7f]+", lambda run: json.dumps(run[0])[1:-1], frame.decode())
    return text.replace("/", "\\/").encode()


_RESPELT: dict[Delivery, Callable[[bytes], bytes]] = {
    "data-lines": lambda frame: frame.replace(b"data: {", b"data: {\ndata:  \ndata: ", 1),
    "id-lines": lambda frame: b"id: %d\nretry: 3000\n%b" % (crc32(frame), frame),
    "escaped": _escaped,
    "unnamed": lambda frame: re.sub(rb"\Aevent: .*\n", b"", frame),
}


class Framing(ABC):
    deliveries: ClassVar[tuple[Delivery, ...]] = ("events", "whole", "bytes", "held", "reset", "disconnect")
    variants: ClassVar[tuple[Delivery, ...]] = ()  # those of them that spell the same frames otherwise
    is_binary: ClassVar[bool] = False

    @abstractmethod
    def content_type(self, delivery: Delivery) -> str: ...

    @abstractmethod
    def frame(self, event: Any) -> bytes:
        """One event's data, as it goes on the wire."""

    @abstractmethod
    def decode(self, stream: Payload) -> list[Event]:
        """The events of bytes or text. Raises `Unreadable`."""

    def events(self, stream: object) -> list[Event]:
        """The events of bytes, of text or of a list of their data. A `Payload` is decoded once."""
        given = Payload.of(stream)
        if self not in given.memo:
            is_raw = isinstance(given.raw, str | bytes | bytearray)
            given.memo[self] = mend(self.decode(given) if is_raw else listed_events(given))
        events: list[Event] = given.memo[self]
        return events

    def data(self, stream: object) -> list[Any]:
        return [event.data for event in self.events(stream)]

    def encode(self, events: list[Any]) -> bytes:
        return b"".join(map(self.frame, events))

    def to_text(self, stream: bytes) -> str:
        """A stream, or a piece of one, for a file or a protocol that holds only text."""
        return b64encode(stream).decode() if self.is_binary else stream.decode(errors="replace")

    def from_text(self, stream: str) -> bytes:
        return b64decode(stream) if self.is_binary else to_bytes(stream)

    def edited(self, stream: bytes, edit: Callable[[bytes], bytes]) -> bytes:
        """With a replacement made in its text, and its frames still sound."""
        return edit(stream)

    def listing(self, payload: bytes) -> str | None:
        """A binary stream, written out as events for people to read. None for any other payload."""
        return None

    def frames(self, events: list[Any], delivery: Delivery) -> list[bytes]:
        return [self.frame(event) for event in events]

    def pieces(self, events: list[Any], delivery: Delivery) -> list[bytes]:
        """Each piece is one write of the provider's."""
        frames = self.frames(events, delivery)
        if delivery not in ("whole", "bytes"):
            return frames
        data = b"".join(frames)
        step = len(data) // _BYTEWISE_UP_TO * 2 + 1
        return [data] if delivery == "whole" else [data[at : at + step] for at in range(0, len(data), step)]

    def delivery_asked(self, query: Mapping[str, str]) -> Delivery:
        """How the provider answers a request for a stream that has this query."""
        return "events"


class ServerSentEvents(Framing):
    """`name_field` is the field that an event's `event:` line repeats, and `text_name` names `[DONE]`."""

    variants = ("crlf", "cr", "no-space", "comments")
    deliveries = (*Framing.deliveries, *variants, *_RESPELT, "no-last-blank-line")

    def __init__(self, name_field: str | None = None, text_name: str | None = None) -> None:
        self._name_field, self._text_name = name_field, text_name

    def content_type(self, delivery: Delivery) -> str:
        return "text/event-stream"

    def frame(self, event: Any) -> bytes:
        name = event.get(self._name_field) if isinstance(event, dict) else self._text_name
        name_line = _name_line(name) if isinstance(name, str) else b""
        data = event.encode().replace(b"\n", b"\ndata: ") if isinstance(event, str) else to_json(event)
        return name_line + b"data: %b\n\n" % data

    def frames(self, events: list[Any], delivery: Delivery) -> list[bytes]:
        frames = super().frames(events, delivery)
        if delivery in _LINE_ENDS:
            return [frame.replace(b"\n", _LINE_ENDS[delivery]) for frame in frames]
        if delivery == "no-last-blank-line":
            return frames[:-1] + [frame[:-1] for frame in frames[-1:]]
        if respell := _RESPELT.get(delivery):
            return [respell(frame) for frame in frames]
        if delivery == "no-space":
            return [re.sub(rb"(?m)^(\w+:) ", rb"\1", frame) for frame in frames]
        return [b": keep-alive\n\n" + frame for frame in frames] if delivery == "comments" else frames

    def decode(self, stream: Payload) -> list[Event]:
        return _sse_events(stream.text or "") if is_sse(stream) else listed_events(stream)


@lru_cache(maxsize=256)
def _name_line(name: str) -> bytes:
    return b"event: %b\n" % to_json(name)[1:-1]


def is_sse(stream: Payload) -> bool:
    """False for a list of events, parsed or as JSON."""
    return stream.text is not None and not stream.text.lstrip().startswith("[")


def listed_events(stream: Payload) -> list[Event]:
    if not isinstance(stream.as_given, list):
        raise Unreadable("a stream is SSE bytes or an array of events")
    return [Event(None, data) for data in stream.as_given]


def _sse_events(text: str) -> list[Event]:
    events: list[Event] = []
    name: str | None = None
    data: list[str] = []
    stray: list[str] = []
    # Not `splitlines`: it also breaks on U+2028, which a JSON string may hold.
    *lines, last = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for line in [*lines, last] if last else lines:
        field, _, value = line.partition(":")
        if not line:
            if data:
                events.append(Event(name, data_in("\n".join(data)), framed=True))
            name, data = None, []
        elif field == "data":
            data.append(value.removeprefix(" "))
        elif field == "event":
            name = value.removeprefix(" ")
        elif stray or line.startswith("{"):
            stray.append(line)
    if data:
        events.append(Event(name, data_in("\n".join(data)), terminated=False, framed=True))
    # Both Gemini formats may end a failed stream with a bare JSON error, and their SDK reads it.
    if stray and isinstance(error := data_in("\n".join(stray)), dict) and "error" in error:
        events.append(Event(None, error, framed=True))
    return events
