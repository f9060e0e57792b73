"""Steps through YAML one value at a time. Values are built from the parser's events, so no tag runs code."""

import base64
import re
from collections.abc import Iterator
from typing import Any

import yaml

from wireproof.formats.payload import MAX_DEPTH, Unreadable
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


class YamlCursor:
    def __init__(self, source: Source) -> None:
        self._events = yaml.parse(source, yaml.CSafeLoader)
        self._event: Any = None
        self._anchors: dict[str, tuple[Any, int]] = {}  # each one's value and size
        self._size = self._aliased = 0

    @property
    def line(self) -> int:
        return self._event.start_mark.line + 1 if self._event else 1

    @property
    def at_mapping(self) -> bool:
        return isinstance(self._event, yaml.MappingStartEvent)

    @property
    def at_list(self) -> bool:
        return isinstance(self._event, yaml.SequenceStartEvent)

    def documents(self) -> Iterator[None]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                self._take()
                yield

    def fields(self) -> Iterator[str]:
        self._take()
        while not isinstance(self._event, yaml.MappingEndEvent):
            if not isinstance(self._event, yaml.ScalarEvent):
                raise Unreadable("a key is not text")
            key = self._take()
            if key.anchor:
                self._anchors[key.anchor] = key.value, len(key.value)
            self._size += len(key.value)
            yield key.value
        self._take()

    def items(self) -> Iterator[None]:
        self._take()
        while not isinstance(self._event, yaml.SequenceEndEvent):
            yield
        self._take()

    def value(self, depth: int = 0) -> Any:
        if depth > MAX_DEPTH:
            raise Unreadable(f"nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(self._event, yaml.AliasEvent):
            return self._alias()
        anchor, before = self._event.anchor, self._size
        self._size += 1
        value: Any
        if self.at_mapping:
            value = {name: self.value(depth + 1) for name in self.fields()}
        elif self.at_list:
            value = [self.value(depth + 1) for _ in self.items()]
        else:
            self._size += len(self._event.value)
            value = _scalar(self._take())
        if anchor:
            self._anchors[anchor] = value, self._size - before
        return value

    def _alias(self) -> Any:
        if self._event.anchor not in self._anchors:
            raise Unreadable("an alias is undefined or circular")
        value, size = self._anchors[self._take().anchor]
        self._size += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_SIZE:
            raise Unreadable(f"aliases stand for more than the limit of {MAX_ALIASED_SIZE:,} characters")
        return value

    def _take(self) -> Any:
        taken, self._event = self._event, next(self._events)
        return taken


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
