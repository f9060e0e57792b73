"""What differs between two derived documents, in words."""

import json
from collections.abc import Iterator
from typing import Any

from sdk_schemas.translate import Schema


def changes(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    """Lines such as `+ field ChatCompletion.moderation`. A new SDK version alone is no change."""
    before, after = set(_statements(old)), set(_statements(new))
    lines = [("-", *each) for each in before - after] + [("+", *each) for each in after - before]
    # A type or field that came or went is one line, without everything inside it.
    whole = {(sign, place) for sign, place, kind, _ in lines if kind in ("type", "field")}
    return [
        f"{sign} {kind} {place}{detail and ': '}{detail}"
        for sign, place, kind, detail in sorted(lines, key=lambda line: line[1:])
        if not any(
            (sign, outer) in whole for outer in _enclosing(place, itself=kind not in ("type", "field"))
        )
    ]


def _enclosing(place: str, *, itself: bool) -> list[str]:
    return [place[:end] for end, letter in enumerate(place) if letter in ".[{"] + [place] * itself


def _statements(document: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Everything that a document says, each as (place, kind, detail)."""
    for name, schema in document["$defs"].items():
        yield name, "type", ""
        yield from _about(name, schema)
    for phase, schema in document["phases"].items():
        yield from _about(phase, schema)
    for event in document["phases"]["stream"].get("anyOf", []):
        fields = document["$defs"][event["$ref"].rpartition("/")[2]]["properties"]
        for name in fields.get("event_type", fields.get("type", {})).get("enum", []):
            yield "stream", "event type", name


def _about(place: str, schema: Schema) -> Iterator[tuple[str, str, str]]:
    for branch in schema.get("anyOf", []):
        yield from _about(place, branch)
    for value in schema.get("enum", []):
        yield place, "enum value", json.dumps(value)
    if form := schema.get("type") or schema.get("$ref", "").rpartition("/")[2]:
        yield place, "form", form
    for name, field in schema.get("properties", {}).items():
        yield f"{place}.{name}", "field", ""
        yield from _about(f"{place}.{name}", field)
    for name in schema.get("required", []):
        yield f"{place}.{name}", "required", ""
    if "items" in schema:
        yield from _about(f"{place}[]", schema["items"])
    if "additionalProperties" in schema:
        yield from _about(f"{place}{{}}", schema["additionalProperties"])
