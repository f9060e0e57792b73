"""What is left of a reply when its wording is taken away: fields, types, enum values and events."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from wireproof.core.payload import DONE, Unreadable
from wireproof.formats.base.framing import Framing
from wireproof.formats.registry import FORMATS, Format
from wireproof.formats.schemas.loading import shapes
from wireproof.suite.recordings import Recorded
from wireproof.suite.traffic import reply_phase

# The first step is the phase or the event. Then `.field`, `[]` for an item, and `[type]` for one of several types.
Place = tuple[str, ...]

_ENUMS = """type object role status code reason stop_reason finish_reason native_finish_reason finishReason
    blockReason event_type service_tier serviceTier modality outcome phase"""
# The model or the client chooses the keys of these.
_OPEN = """input args arguments result response_schema parameters schema metadata tools tool_choice instructions
    logprobs top_logprobs"""
_ENUM_FIELDS, _OPEN_FIELDS = frozenset(_ENUMS.split()), frozenset(_OPEN.split())
# Each holds one of several types, as an array's items do.
_UNIONS = frozenset({"item", "part", "delta", "content_block", "step", "annotation", "action"})
_KEEP_ALIVES = ("ping", "keepalive")  # they come with the clock
_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}


@dataclass
class Seen:
    types: set[str] = field(default_factory=set)  # none where it was always null
    values: set[str] = field(default_factory=set)


class Shape:
    def __init__(self, exchange: Recorded) -> None:
        self.places: dict[Place, Seen] = defaultdict(Seen)
        self.events: list[str] = []  # in the order in which they first appear
        if exchange.stream:
            self._add_stream(exchange.reply, FORMATS[exchange.format].framing)
        else:
            self._add((reply_phase(exchange),), exchange.reply)
        self.places = dict(self.places)

    def _add_stream(self, text: str, framing: Framing) -> None:
        try:
            named = [
                (_event_name(framing, event.name, event.data), event.data) for event in framing.events(text)
            ]
        except Unreadable:
            named = [("unreadable", None)]
        named = [(name, data) for name, data in named if name not in _KEEP_ALIVES]
        self.events = list(dict.fromkeys(name for name, _ in named))
        for name, data in named:
            self._add((f"event {name}",), data)

    def _add(self, place: Place, value: Any) -> None:
        seen, name = self.places[place], place[-1].removeprefix(".")
        if value is None:
            return
        seen.types.add(_TYPES[type(value)])
        if name in _OPEN_FIELDS:
            return
        if name in _UNIONS and _type_of(value):
            self._add((*place, f"[{_type_of(value)}]"), value)
        elif isinstance(value, dict):
            for key, item in value.items():
                self._add((*place, f".{key}"), item)
        elif isinstance(value, list):
            for item in value:
                self._add((*place, f"[{_type_of(item)}]"), item)
        elif isinstance(value, str) and name in _ENUM_FIELDS:
            seen.values.add(value)


@cache
def vocabulary(format: Format) -> frozenset[str]:
    """The types, events and enum values that the format's replies may have."""
    return frozenset(_constants(shapes(format, is_request=False).places))


def _constants(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        listed = schema.get("enum") if isinstance(schema.get("enum"), list) else [schema.get("const")]
        yield from (word for word in listed or () if isinstance(word, str))
        schema = list(schema.values())
    for child in schema if isinstance(schema, list) else ():
        yield from _constants(child)


def _type_of(value: object) -> str:
    kind = value.get("type") if isinstance(value, dict) else None
    return kind if isinstance(kind, str) else ""


def _event_name(framing: Framing, line: str | None, data: Any) -> str:
    if not isinstance(data, dict):
        return DONE if data == DONE else line or "text"
    if framing.is_binary:  # its one field names it
        return str(next(iter(data), line))
    name = data.get("type") or data.get("event_type") or line
    if isinstance(name, str):
        return name
    if "error" in data:
        return "error"
    return "usage chunk" if data.get("choices") == [] and data.get("usage") else "chunk"
