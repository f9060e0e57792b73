"""What is left of replies when their wording is taken away: fields, types, enum values and events."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from wireproof.core.payload import DONE, Payload, Unreadable
from wireproof.suite.recordings import Recorded
from wireproof.suite.traffic import reply_phase

# The first step is the phase or the event; an array's items are `[]`, or `[their type]`.
Place = tuple[str, ...]

_ENUMS = """type object role status code reason stop_reason finish_reason native_finish_reason finishReason
    blockReason event_type service_tier serviceTier modality category probability outcome phase"""
# The model or the client chooses the keys of these.
_OPEN = """input args arguments result response_schema parameters schema metadata tools tool_choice instructions
    logprobs top_logprobs"""
_ENUM_FIELDS, _OPEN_FIELDS = frozenset(_ENUMS.split()), frozenset(_OPEN.split())
_KEEP_ALIVES = ("ping", "keepalive")  # they come with the clock
_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}


@dataclass
class Seen:
    count: int = 0
    filled: int = 0  # how often it was not null
    objects: int = 0
    types: set[str] = field(default_factory=set)
    values: set[str] = field(default_factory=set)


class Shape:
    """Of many replies of one format taken together, as one reply shows only what the model chose to say."""

    def __init__(self, exchanges: list[Recorded]) -> None:
        self.places: dict[Place, Seen] = defaultdict(Seen)
        self.streams: list[list[str]] = []  # each one's events, in the order in which they first appear
        for exchange in exchanges:
            if exchange.stream:
                self._add_stream(exchange.reply)
            else:
                self._add((reply_phase(exchange),), exchange.reply)
        self.places = dict(self.places)

    @property
    def events(self) -> set[str]:
        return {name for stream in self.streams for name in stream}

    def _add_stream(self, text: str) -> None:
        try:
            named = [(_event_name(event.name, event.data), event.data) for event in Payload(text).events]
        except Unreadable:
            named = [("unreadable", None)]
        named = [(name, data) for name, data in named if name not in _KEEP_ALIVES]
        self.streams.append(list(dict.fromkeys(name for name, _ in named)))
        for name, data in named:
            self._add((f"event {name}",), data)

    def _add(self, place: Place, value: Any) -> None:
        seen = self.places[place]
        seen.count += 1
        if value is None:
            return
        seen.filled += 1
        seen.types.add(_TYPES[type(value)])
        if place[-1].removeprefix(".") in _OPEN_FIELDS:
            return
        if isinstance(value, dict):
            seen.objects += 1
            for name, item in value.items():
                self._add((*place, f".{name}"), item)
        elif isinstance(value, list):
            for item in value:
                kind = item.get("type") if isinstance(item, dict) else None
                self._add((*place, f"[{kind if isinstance(kind, str) else ''}]"), item)
        elif isinstance(value, str) and place[-1].removeprefix(".") in _ENUM_FIELDS:
            seen.values.add(value)


def _event_name(line: str | None, data: Any) -> str:
    if not isinstance(data, dict):
        return DONE if data == DONE else line or "text"
    name = data.get("type") or data.get("event_type") or line
    if isinstance(name, str):
        return name
    if "error" in data:
        return "error"
    return "usage chunk" if data.get("choices") == [] and data.get("usage") else "chunk"
