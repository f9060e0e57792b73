"""Short quotations of values, for messages."""

import json
from zlib import crc32

from wireproof.core.facts import Call, Citation, DocumentCitation, Fact, Media, Result, Schema, Tool

_LONGEST = 80
# Adapters mint these anew in each run, or put ports and request ids in them.
_VOLATILE = (
    "signature",
    "identity",
    "bookkeeping",
    "unknown",
    "error.message",
    "hosted.step",
    "state.previous",
)


def excerpt(value: object) -> str:
    text = json.dumps(_plain(value), ensure_ascii=False, default=str)
    short = text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"
    return short.encode(errors="backslashreplace").decode()  # a lone surrogate cannot be printed


def digest(fact: Fact | None) -> str | None:
    """Tells one wrong value from another, and is too short to give a prompt away."""
    if fact is None or fact.kind in _VOLATILE or isinstance(fact.value, Media | Result):
        return None
    value = (fact.value.name, fact.value.arguments) if isinstance(fact.value, Call) else fact.value
    return f"{crc32(json.dumps(value, default=str).encode()) & 0xFFFF:04x}"


def _plain(value: object) -> object:
    match value:
        case Media():
            where = value.url or value.file_id or f"{len(value.data or b'')} bytes"
            return f"{value.mime or value.modality}, {where}"
        case Call() | Tool():
            return str(value.name)
        case Result():
            return value.call_id or value.name
        case Citation():
            return value.url
        case DocumentCitation():
            return value.written
        case Schema():
            return value.body
        case (str(mode), None):
            return mode
        case _:
            return value
