"""AWS's event stream: binary frames, each with two checksums.

A frame is its length, its headers' length, a CRC-32 of those two, the headers, the payload, and a CRC-32 of all
before. botocore's parser says nothing of a stream that stops inside a frame, which a judge must know. So it is not
used here, and the tests hold this one to it.
"""

import binascii
import struct
from base64 import b64decode
from collections.abc import Iterator, Mapping
from typing import Any
from zlib import crc32

from wireproof.core.payload import MAX_BYTES, Event, Payload, Unreadable, data_in, to_bytes
from wireproof.formats.base.framing import Delivery, Framing, listed_events

EVENT, EXCEPTION, ERROR = "event", "exception", "error"  # the values of `:message-type`

_LENGTHS, _CHECKSUM = struct.Struct(">II"), struct.Struct(">I")
_PRELUDE = _LENGTHS.size + _CHECKSUM.size
_BYTES, _STRING = 6, 7
# Of the values of other types: true, false, four integers, a time and a UUID.
_WIDTHS = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}


class Damage(str):
    """The data of a frame at which every client stops: what is wrong with it."""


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
            if not isinstance(raw, str):
                raise Unreadable(f"not a binary event stream: it begins with {text[:16]!r}")
            raw = _from_base64(text)
        return list(_events(bytes(raw)))


def _from_base64(text: str) -> bytes:
    try:
        return b64decode("".join(text.split()), validate=True)
    except (binascii.Error, ValueError):
        raise Unreadable("a binary event stream is bytes, base64 or an array of events") from None


def _events(data: bytes) -> Iterator[Event]:
    at = 0
    while len(data) - at >= _PRELUDE:
        total, headers = _LENGTHS.unpack_from(data, at)
        if not _is_intact(data[at : at + _PRELUDE]):
            yield Event(None, Damage(f"the prelude at byte {at} does not match its checksum"))
            return
        if total < _PRELUDE + headers + _CHECKSUM.size:
            yield Event(None, Damage(f"the frame at byte {at} is shorter than its parts"))
            return
        if len(frame := data[at : at + total]) < total:
            break
        yield (event := _event(frame, headers, at))
        if isinstance(event.data, Damage):
            return
        at += total
    if at < len(data):
        yield Event(None, "", terminated=False)


def _is_intact(data: bytes) -> bool:
    return _with_checksum(data[: -_CHECKSUM.size]) == data


def _event(frame: bytes, headers_length: int, at: int) -> Event:
    if not _is_intact(frame):
        return Event(None, Damage(f"the frame at byte {at} does not match its checksum"))
    try:
        headers = dict(_headers(frame[_PRELUDE : _PRELUDE + headers_length]))
        text = frame[_PRELUDE + headers_length : -_CHECKSUM.size].decode()
    except (LookupError, ValueError, struct.error):
        return Event(None, Damage(f"the frame at byte {at} has malformed headers, or is not UTF-8"))
    kind = headers.get(":message-type")
    if kind == ERROR:
        said = {field: headers.get(f":error-{field}", "") for field in ("code", "message")}
        return Event(kind, {ERROR: said}, framed=True)
    name = headers.get(":exception-type" if kind == EXCEPTION else ":event-type")
    if not name:
        return Event(None, Damage(f"the frame at byte {at} has no header that gives its type"))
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
