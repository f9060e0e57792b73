"""A case's payloads as bytes."""

from typing import Any

from wireproof.core.payload import to_bytes
from wireproof.core.phases import Phase
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.cases import Error


def as_sent(variant: Any, format: Format, phase: Phase) -> bytes:
    if isinstance(variant, Error):
        variant = variant.body
    if phase == "stream":
        framing = FORMATS[format].framing
        return framing.from_text(variant) if isinstance(variant, str) else framing.encode(variant)
    return to_bytes(variant)


def events_of(stream: list[Any] | str, format: Format) -> list[Any]:
    return FORMATS[format].framing.data(stream) if isinstance(stream, str) else stream
