"""The words in which a format says where its SDK's types and its wire differ.

A place is a definition of schema.json or a phase (`request`), and a field is `Place.field`.
Both may hold `*`. Evidence is the id of a recorded exchange, or a file of the SDK.
"""

from collections.abc import Callable
from copy import deepcopy
from fnmatch import fnmatchcase
from typing import Any, NamedTuple, Protocol

Schema = dict[str, Any]

STRING: Schema = {"type": "string"}
INTEGER: Schema = {"type": "integer"}
NUMBER: Schema = {"type": "number"}
BOOLEAN: Schema = {"type": "boolean"}
OBJECT: Schema = {"type": "object"}
NULL: Schema = {"type": "null"}


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def enum(*values: str) -> Schema:
    return {"enum": list(values)}


def array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def record(*required: str, **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required)}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": [branch for schema in schemas for branch in schema.get("anyOf", [schema])]}


def is_union(schema: Schema) -> bool:
    """An object that has no tag: the one field that it holds says what it is."""
    return schema.get("maxProperties") == 1


class Correction(NamedTuple):
    targets: tuple[str, ...]
    evidence: str
    apply: Callable[[dict[str, Schema], str], int]  # changes the places, and counts what the target matched


class SdkTypes(Protocol):
    """Writes an SDK's Python types as schemas. `tools/derive_schemas.py` has the one there is."""

    definitions: dict[str, Schema]

    def schema(self, annotation: Any) -> Schema: ...
    def fields(self, kind: Any, skip: tuple[str, ...] = ()) -> Schema: ...
    def request(self, non_streaming: Any, headers: tuple[str, ...] = ()) -> Schema: ...


class Overlay(NamedTuple):
    sdk: str  # the distribution that schema.json is derived from
    derive: Callable[[SdkTypes], dict[str, Schema]]  # each phase's schema. Only this imports the SDK
    request: list[Correction]
    reply: list[Correction]  # for responses, stream events and errors
    null_is_absent: bool = False  # a request may hold null for any field that it may leave out
    protobuf: bool = False  # the JSON is read as protobuf: either casing, one value for a list, "1" for 1


def add(targets: str, schema: Schema, evidence: str) -> Correction:
    """An optional field that the SDK lacks, or types wrongly."""

    def apply(places: dict[str, Schema], target: str) -> int:
        pattern, _, name = target.rpartition(".")
        owners = _matching(places, pattern)
        for owner in owners:
            owner["properties"][name] = deepcopy(schema)
        return len(owners)

    return Correction(tuple(targets.split()), evidence, apply)


def widen(targets: str, schema: Schema, evidence: str) -> Correction:
    """A field that also takes this."""

    def change(owner: Schema, name: str) -> None:
        owner["properties"][name] = either(owner["properties"][name], schema)

    return _on_fields(targets, evidence, change)


def widen_items(targets: str, schema: Schema, evidence: str) -> Correction:
    """A list whose items may also be this."""

    def change(owner: Schema, name: str) -> None:
        field = owner["properties"][name]
        for branch in field.get("anyOf", [field]):
            if "items" in branch:
                branch["items"] = either(branch["items"], schema)

    return _on_fields(targets, evidence, change)


def optional(targets: str, evidence: str) -> Correction:
    """A field that the SDK requires and the wire does without."""
    return _on_fields(targets, evidence, _release)


def expected(targets: str, evidence: str) -> Correction:
    """A field that the provider sends today and clients do without: its absence is only shown."""

    def change(owner: Schema, name: str) -> None:
        owner.setdefault("x-expected", []).append(name)

    return _on_fields(targets, evidence, change)


def excuse(targets: str, sibling: str, evidence: str) -> Correction:
    """A required field that may be absent where its sibling is present."""

    def change(owner: Schema, name: str) -> None:
        owner.setdefault("x-excused", {})[name] = sibling

    return _on_fields(targets, evidence, change)


def remove(targets: str, evidence: str) -> Correction:
    """A field that the SDK has and the provider refuses."""

    def change(owner: Schema, name: str) -> None:
        del owner["properties"][name]

    return _on_fields(targets, evidence, change)


def require(targets: str, evidence: str) -> Correction:
    """A field that the SDK leaves optional and the wire needs."""
    return _on_fields(targets, evidence, lambda owner, name: owner["required"].append(name))


def pin(targets: str, evidence: str) -> Correction:
    """A reply's enum that clients branch on, so that an unlisted value fails. Any other may grow."""
    return _on_fields(targets, evidence, lambda owner, name: owner.setdefault("x-pinned", []).append(name))


def tolerant(targets: str, evidence: str) -> Correction:
    """An object of a request in which the provider ignores unknown fields."""
    return _on_places(targets, evidence, lambda place: place.update({"x-tolerant": True}))


def variant(targets: str, schema: Schema, evidence: str) -> Correction:
    """A phase that may also be this."""

    def change(place: Schema) -> None:
        widened = either(dict(place), schema)
        place.clear()
        place.update(widened)

    return _on_places(targets, evidence, change)


def marked_variant(targets: str, marker: str, schema: Schema, evidence: str) -> Correction:
    """A variant that has no tag. A value is read as this one if, and only if, it has the marker field."""
    return variant(targets, schema | {"x-marker": marker}, evidence)


def _release(owner: Schema, name: str) -> None:
    owner["required"] = [each for each in owner["required"] if each != name]


def _matching(places: dict[str, Schema], pattern: str) -> list[Schema]:
    return [place for name, place in places.items() if fnmatchcase(name, pattern)]


def _on_places(targets: str, evidence: str, change: Callable[[Schema], None]) -> Correction:
    def apply(places: dict[str, Schema], target: str) -> int:
        matched = _matching(places, target)
        for place in matched:
            change(place)
        return len(matched)

    return Correction(tuple(targets.split()), evidence, apply)


def _on_fields(targets: str, evidence: str, change: Callable[[Schema, str], None]) -> Correction:
    def apply(places: dict[str, Schema], target: str) -> int:
        pattern, _, field = target.rpartition(".")
        matched = [
            (owner, name)
            for owner in _matching(places, pattern)
            for name in owner.get("properties", {})
            if fnmatchcase(name, field)
        ]
        for owner, name in matched:
            change(owner, name)
        return len(matched)

    return Correction(tuple(targets.split()), evidence, apply)
