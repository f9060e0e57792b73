"""Payloads as bytes, and the ways in which a provider may deliver a stream."""

import json
from typing import Any

from wireproof.core.payload import Payload
from wireproof.core.phases import Phase
from wireproof.formats.registry import Format
from wireproof.suite.cases import Delivery, Error

# Past this, cutting at every byte would only be slow. An odd step still falls inside characters.
_BYTEWISE_UP_TO = 6000
_LINE_ENDS: dict[Delivery, bytes] = {"crlf": b"\r\n", "cr": b"\r"}


def to_json(value: object) -> bytes:
    """A lone surrogate is written as its escape, as JavaScript writes it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def to_bytes(body: object) -> bytes:
    """Text is a body already, and anything else is written as JSON."""
    return body.encode(errors="backslashreplace") if isinstance(body, str) else to_json(body)


def as_sent(variant: Any, format: Format, phase: Phase) -> bytes:
    if isinstance(variant, Error):
        variant = variant.body
    if phase == "stream" and not isinstance(variant, str):
        return b"".join(frames(variant, format))
    return to_bytes(variant)


def events_of(stream: list[Any] | str) -> list[Any]:
    return [event.data for event in Payload(stream).events] if isinstance(stream, str) else stream


def frames(events: list[Any], format: Format) -> list[bytes]:
    return [_name_line(event, format) + b"data: %b\n\n" % _data(event) for event in events]


def _data(event: object) -> bytes:
    return event.encode().replace(b"\n", b"\ndata: ") if isinstance(event, str) else to_json(event)


def _name_line(event: object, format: Format) -> bytes:
    name: object = None
    if format in ("responses", "messages") and isinstance(event, dict):
        name = event.get("type")
    elif format == "interactions":
        name = event.get("event_type") if isinstance(event, dict) else "done"
    return b"event: %b\n" % to_json(name)[1:-1] if isinstance(name, str) else b""


def pieces(events: list[Any], format: Format, delivery: Delivery) -> list[bytes]:
    """Each piece is one write of the provider's."""
    if delivery == "json-array":
        items = [json.dumps(event, indent=2).encode() + b"\n" for event in events]
        return [(b",\r\n" if index else b"[") + item for index, item in enumerate(items)] + [b"]"]
    framed = frames(events, format)
    if format == "gemini" and delivery not in (*_LINE_ENDS, "no-space", "comments"):
        framed = [frame.replace(b"\n", b"\r\n") for frame in framed]  # as Google sends them
    if delivery == "whole":
        return [b"".join(framed)]
    if delivery == "bytes":
        data = b"".join(framed)
        step = len(data) // _BYTEWISE_UP_TO * 2 + 1
        return [data[start : start + step] for start in range(0, len(data), step)]
    if delivery in _LINE_ENDS:
        return [frame.replace(b"\n", _LINE_ENDS[delivery]) for frame in framed]
    if delivery == "no-space":
        return [b"\n".join(line.replace(b": ", b":", 1) for line in frame.split(b"\n")) for frame in framed]
    if delivery == "comments":
        return [b": keep-alive\n\n" + frame for frame in framed]
    return framed
