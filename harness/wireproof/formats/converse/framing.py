"""AWS's event stream: binary frames, each with two checksums.

A frame is its length, its headers' length, a CRC-32 of those two, the headers, the payload, and a CRC-32 of all
before. botocore's parser says nothing of a stream that stops inside a frame, which a judge must know. So it is not
used here, and the tests hold this one to it.
"""

import binascii
import struct
from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from wireproof.core.payload import MAX_BYTES, Event, Payload, Unreadable, data_in, to_bytes
from wireproof.formats.base.framing import Delivery, Framing, listed_events

EVENT, EXCEPTION, ERROR = "event", "exception", "error"  # the values of `:message-type`
DAMAGED = "damaged"  # the name of a frame at which every client stops. Its data says what is wrong

_LENGTHS, _CHECKSUM = struct.Struct(">II"), struct.Struct(">I")
_PRELUDE = _LENGTHS.size + _CHECKSUM.size
_BYTES, _STRING = 6, 7
# Of the values of other types: true, false, four integers, a time and a UUID.
_WIDTHS = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}


def _damage(fault: str) -> Event:
    return Event(DAMAGED, fault)


class _Frame(NamedTuple):
    raw: bytes
    headers: dict[str, str]
    payload: bytes


def is_exception(name: str) -> bool:
    return name.endswith("Exception")


def message(headers: Mapping[str, str], payload: bytes) -> bytes:
    fields = [(name.encode(), value.encode()) for name, value in headers.items()]
    block = b"".join(bytes([len(n)]) + n + struct.pack(">BH", _STRING, len(v)) + v for n, v in fields)
    lengths = _LENGTHS.pack(_PRELUDE + len(block) + len(payload) + _CHECKSUM.size, len(block))
    return _with_checksum(_with_checksum(lengths) + block + payload)


def _with_checksum(data: bytes) -> bytes:
    return data + _CHECKSUM.pack(crc32(data))


class EventStream(Framing):
    """An event's `name` is its frame's `:message-type`."""

    is_binary = True

    def content_type(self, delivery: Delivery) -> str:
        return "application/vnd.amazon.eventstream"

    def frame(self, event: Any) -> bytes:
        is_named = isinstance(event, dict) and len(event) == 1
        name, payload = next(iter(event.items())) if is_named else ("contentBlockDelta", event)
        if name == ERROR and isinstance(payload, dict):
            said = {f":error-{field}": str(payload.get(field, "")) for field in ("code", "message")}
            return message(said | {":message-type": ERROR}, b"")
        kind = EXCEPTION if is_exception(name) else EVENT
        headers = {f":{kind}-type": name, ":content-type": "application/json", ":message-type": kind}
        return message(headers, to_bytes(payload))

    def decode(self, stream: Payload) -> list[Event]:
        raw = stream.raw
        assert isinstance(raw, str | bytes | bytearray)
        if len(raw) > MAX_BYTES:
            raise Unreadable(f"larger than the limit of {MAX_BYTES >> 20} MiB")
        # A frame begins with a zero or a one, since none has 32 MiB.
        if isinstance(raw, str) or raw[:1] > b"\x01":
            text = stream.text or ""
            if text.lstrip().startswith("["):
                return listed_events(stream)
            raw = _from_base64(text)
        return list(_events(bytes(raw)))

    def edited(self, stream: bytes, edit: Callable[[bytes], bytes]) -> bytes:
        frames = list(_frames(stream))
        rest = stream[sum(len(frame.raw) for frame in frames) :]
        return b"".join(_edited(frame, edit) for frame in frames) + edit(rest)

    def listing(self, payload: bytes) -> str | None:
        if len(payload) < _PRELUDE or payload[0] > 1 or not _is_intact(payload[:_PRELUDE]):
            return None
        try:
            return "\n\n".join([": a binary event stream, decoded", *map(_shown, _events(payload))]) + "\n\n"
        except Unreadable:
            return None


def _edited(frame: _Frame, edit: Callable[[bytes], bytes]) -> bytes:
    headers = {name: edit(value.encode()).decode() for name, value in frame.headers.items()}
    payload = edit(frame.payload)
    return frame.raw if (headers, payload) == (frame.headers, frame.payload) else message(headers, payload)


def _shown(event: Event) -> str:
    if event.name == DAMAGED or not event.terminated:
        return f"data: ({event.data or 'the stream stops inside a frame'})"
    data = to_bytes(event.data).decode().replace("\n", "\ndata: ")
    return f"data: {data}" if event.name == EVENT else f": message-type {event.name!r}\ndata: {data}"


def _from_base64(text: str) -> bytes:
    try:
        return b64decode("".join(text.split()), validate=True)
    except (binascii.Error, ValueError):
        raise Unreadable(f"not a binary event stream: it begins with {text[:16]!r}") from None


def _events(data: bytes) -> Iterator[Event]:
    at = 0
    for frame in _frames(data):
        yield (event := _event(frame, at))
        if event.name == DAMAGED:
            return
        at += len(frame.raw)
    if at < len(data):
        fault = _frame_at(data, at)
        yield _damage(fault) if isinstance(fault, str) else Event(None, "", terminated=False)


def _frames(data: bytes) -> Iterator[_Frame]:
    """Up to the first that is damaged or incomplete."""
    at = 0
    while isinstance(frame := _frame_at(data, at), _Frame):
        yield frame
        at += len(frame.raw)


def _frame_at(data: bytes, at: int) -> _Frame | str | None:
    """The frame, or what is wrong with it. None if the data stops before the frame does."""
    if len(data) - at < _PRELUDE:
        return None
    total, headers_length = _LENGTHS.unpack_from(data, at)
    if not _is_intact(data[at : at + _PRELUDE]):
        return f"the prelude at byte {at} does not match its checksum"
    if total < (start := _PRELUDE + headers_length) + _CHECKSUM.size:
        return f"the frame at byte {at} is shorter than its parts"
    if len(raw := data[at : at + total]) < total:
        return None
    if not _is_intact(raw):
        return f"the frame at byte {at} does not match its checksum"
    try:
        return _Frame(raw, dict(_headers(raw[_PRELUDE:start])), raw[start : -_CHECKSUM.size])
    except (LookupError, ValueError, struct.error):
        return f"the frame at byte {at} has malformed headers"


def _is_intact(data: bytes) -> bool:
    return _with_checksum(data[: -_CHECKSUM.size]) == data


def _event(frame: _Frame, at: int) -> Event:
    kind = frame.headers.get(":message-type")
    if kind == ERROR:
        said = {field: frame.headers.get(f":error-{field}", "") for field in ("code", "message")}
        return Event(kind, {ERROR: said}, framed=True)
    name = frame.headers.get(":exception-type" if kind == EXCEPTION else ":event-type")
    if not name:
        return _damage(f"the frame at byte {at} has no header that gives its type")
    try:
        text = frame.payload.decode()
    except UnicodeDecodeError:
        return _damage(f"the payload of the frame at byte {at} is not UTF-8")
    payload = data_in(text) if text else {}
    return Event(kind, {name: payload} if isinstance(payload, dict) else text, framed=True)


def _headers(block: bytes) -> Iterator[tuple[str, str]]:
    """Those that hold a string."""
    at, seen = 0, set()
    while at < len(block):
        start = at + 1 + block[at]
        name, kind = block[at + 1 : start].decode(), block[start]
        if kind in (_BYTES, _STRING):
            at = start + 3 + struct.unpack_from(">H", block, start + 1)[0]
        else:
            at = start + 1 + _WIDTHS[kind]
        if at > len(block) or name in seen:
            raise ValueError(name)
        seen.add(name)
        if kind == _STRING:
            yield name, block[start + 3 : at].decode()
