"""JSON and YAML as one kind of parse event, so that a large file is never held whole and no YAML tag runs code."""

import base64
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

import ijson
import yaml

from wireproof.core.payload import Unreadable
from wireproof.inputs import MAX_ALIASED_SIZE
from wireproof.suite.recordings.files import Source

_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,99})")
# PyYAML leaves the text `1e5` unquoted, and writes every float with a point.
_FLOAT = re.compile(r"-?[0-9]+\.[0-9]+(?:[eE][-+][0-9]+)?")
_BINARY_TAGS = ("tag:yaml.org,2002:binary", "!binary")  # Ruby writes the second
_EVENT_SIZE = 10  # in characters, towards the limit on aliases
_KINDS = {
    yaml.MappingStartEvent: "start_map",
    yaml.MappingEndEvent: "end_map",
    yaml.SequenceStartEvent: "start_array",
    yaml.SequenceEndEvent: "end_array",
}


class Event(NamedTuple):
    kind: str  # as ijson names it
    value: Any
    line: int


def json_events(source: Source) -> Iterator[Event]:
    for kind, value in ijson.basic_parse(source, buf_size=1 << 20, multiple_values=True):
        yield Event(kind, float(value) if isinstance(value, Decimal) else value, source.line)


def yaml_events(source: Source) -> Iterator[Event]:
    wants_key: list[bool | None] = [None]  # of each open collection; None for a list
    for event in _expanded(source):
        if event.kind.startswith("end"):
            wants_key.pop()
        elif (is_key := wants_key[-1]) is not None:
            wants_key[-1] = not is_key
            if is_key and event.kind != "scalar":
                raise Unreadable("a key is not text")
            event = Event("map_key", str(event.value), event.line) if is_key else event
        if event.kind.startswith("start"):
            wants_key.append(True if event.kind == "start_map" else None)
        yield event


def _expanded(source: Source) -> Iterator[Event]:
    """Each alias is replaced by the events of its anchor."""
    anchors: dict[str, list[Event]] = {}
    recording: list[tuple[str, int, list[Event]]] = []  # anchors that are still open, with their depth
    depth = aliased = 0
    for found in yaml.parse(source, yaml.CSafeLoader):
        line = found.start_mark.line + 1 if found.start_mark else 0
        if isinstance(found, yaml.AliasEvent):
            if found.anchor not in anchors:
                raise Unreadable("an alias is undefined or circular")
            events = anchors[found.anchor]
            aliased += sum(len(repr(event.value)) + _EVENT_SIZE for event in events)
            if aliased > MAX_ALIASED_SIZE:
                raise Unreadable(f"aliases stand for more than the limit of {MAX_ALIASED_SIZE:,} characters")
        elif isinstance(found, yaml.ScalarEvent):
            events = [Event("scalar", _scalar(found), line)]
        elif type(found) in _KINDS:
            events = [Event(_KINDS[type(found)], None, line)]
        else:
            continue
        if isinstance(found, yaml.ScalarEvent | yaml.CollectionStartEvent) and found.anchor:
            recording.append((found.anchor, depth, []))
        depth += isinstance(found, yaml.CollectionStartEvent) - isinstance(found, yaml.CollectionEndEvent)
        for _, _, recorded in recording:
            recorded += events
        if recording and recording[-1][1] == depth:
            anchor, _, anchors[anchor] = recording.pop()
        yield from events


def _scalar(event: yaml.ScalarEvent) -> Any:
    text = event.value
    if event.tag in _BINARY_TAGS:
        return base64.b64decode(text)
    if event.style or event.tag:
        return text
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _FLOAT.fullmatch(text) else text
