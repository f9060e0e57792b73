"""Patterns for places in a payload: `messages[].tool_calls[].id`, `messages[-1]`, `choices[].message|delta`."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import jsonschema_rs

from wireproof.core.paths import Path

ROOT = "$"
_NAME = r"[\w$-]+(?:\|[\w$-]+)*"
_PATTERN = re.compile(rf"{_NAME}(?:\[(?:-?\d{{1,4}})?\]|\.{_NAME})*")
_STEP = re.compile(rf"({_NAME})|\[(-?\d*)\]")

Step = tuple[str, ...] | int | None  # one of these keys, that entry, or every entry


class Place(NamedTuple):
    path: Path
    value: Any
    parent: Any


def is_pattern(text: str) -> bool:
    return text == ROOT or _PATTERN.fullmatch(text) is not None


@cache
def steps(pattern: str) -> tuple[Step, ...]:
    if pattern == ROOT:
        return ()
    if not is_pattern(pattern):
        raise ValueError(f"{pattern!r} is no field: write it as `a.b`, `a[].b`, `a[-1]` or `a.b|c`")
    return tuple(
        tuple(keys.split("|")) if keys else int(index) if index else None
        for keys, index in _STEP.findall(pattern)
    )


def find(body: Any, *patterns: str) -> Iterator[Place]:
    """The places that hold something other than null."""
    for pattern in patterns:
        places = [Place((), body, None)]
        for step in steps(pattern):
            places = [
                Place((*path, key), value[key], value)
                for path, value, _ in places
                for key in _keys(value, step)
            ]
        yield from (place for place in places if place.value is not None)


def enclosing(body: Any, pattern: str, path: Path) -> Place | None:
    """The place that the pattern names and that `path` lies at or in. Its value is None if it is absent."""
    wanted = steps(pattern)
    if len(path) < len(wanted):
        return None
    value, parent = body, None
    for step, key in zip(wanted, path, strict=False):
        is_there = key in _keys(value, step)
        if not is_there and not (isinstance(step, tuple) and key in step):
            return None
        value, parent = value[key] if is_there else None, value
    return Place(path[: len(wanted)], value, parent)


def fits(schema: dict[str, Any] | None, value: object) -> bool:
    """Whether the value is valid by a JSON Schema. Without one, any is."""
    return schema is None or validator(json.dumps(schema)).is_valid(value)


@cache
def validator(schema: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.Draft202012Validator(json.loads(schema), retriever=_no_retrieval)


def _no_retrieval(uri: str) -> Any:
    raise LookupError(f"a schema may refer only to itself, not to {uri}")


def _keys(value: Any, step: Step) -> list[Any] | range:
    if isinstance(step, tuple):
        return [key for key in step if key in value] if isinstance(value, dict) else []
    entries = range(len(value) if isinstance(value, list) else 0)
    return entries if step is None else entries[step : step + 1 or None] if step >= -len(entries) else []
