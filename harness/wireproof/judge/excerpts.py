"""Short quotations of values, for messages."""

import json

from wireproof.formats.facts import Call, Citation, Media, Result, Schema, Tool

_LONGEST = 80


def excerpt(value: object) -> str:
    text = json.dumps(_plain(value), ensure_ascii=False, default=str)
    short = text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"
    return short.encode(errors="backslashreplace").decode()  # a lone surrogate cannot be printed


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
        case Schema():
            return value.body
        case (str(mode), None):
            return mode
        case _:
            return value
