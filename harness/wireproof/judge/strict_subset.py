"""Tells the parts of a schema that Anthropic's strict mode takes as they stand.

The subset is that of anthropic/lib/_parse/_transform.py. Anything in doubt, such as a `pattern`, is outside it.
"""

from wireproof.core.facts import Fact, Schema
from wireproof.core.paths import Path
from wireproof.formats.base.node import Node
from wireproof.formats.base.rules import json_schemas as rules
from wireproof.judge.json_schema import (
    Constraints,
    Keywords,
    Located,
    children,
    is_object,
    properties_of,
    required_in,
    types_of,
    walk,
)
from wireproof.judge.values import value_at

KEYWORDS = frozenset({"type", "properties", "description", "enum", "items", "anyOf", "format", "minItems"})
_BESIDE = frozenset({"required", "additionalProperties", "nullable"})  # which a converter may have to restate
_SHAPING = ("properties", "items", "anyOf", "allOf")
_MOST_CHOICES = 15  # optional or union-typed properties in a request, within either of its limits


def is_small(schemas: list[Fact]) -> bool:
    """Otherwise a converter has to rework them, and may begin anywhere."""
    if any(rules.Schema(Node(schema.value.body)).is_recursive() for schema in schemas):
        return False
    return sum(_choices(node) for schema in schemas for node in walk(schema)) <= _MOST_CHOICES


def scope_of(within: Path) -> Path:
    """The property of the root that a place lies in, or else the whole schema."""
    return within[:2] if len(within) > 2 and within[0] == "properties" else ()


def takes(schema: Schema, scope: Path) -> bool:
    constraints = Constraints(schema)
    pending, seen = [Located(value_at(schema.body, scope), scope)], set[Path]()
    while pending:
        node = constraints.at(pending.pop())
        if not _takes_node(node):
            return False
        inner = [child for name, said in node.items() for child in children(name, said).values()]
        pending += [child for child in inner if child.path not in seen]
        seen.update(child.path for child in inner)
    return True


def can_be_cut_down(schema: Schema) -> bool:
    """Every part says what it holds, so that the rest can go into descriptions, as in `transform_schema`."""
    constraints = Constraints(schema)
    pending, seen = [(constraints.root, True)], set[Path]()
    while pending:
        place, is_typed_outside = pending.pop()
        node = constraints.at(place)
        if "$ref" in node or not (is_typed_outside or _has_a_shape(node)):
            return False
        for name in node.keys() & _SHAPING:
            inner = [child for child in children(name, node[name]).values() if child.path not in seen]
            pending += [(child, name == "allOf" or (name == "anyOf" and "type" in node)) for child in inner]
            seen.update(child.path for child in inner)
    return True


def _has_a_shape(node: Keywords) -> bool:
    """A map or a list of anything has none, and could hold nothing once it is closed."""
    types = types_of(node)
    if node.keys() & {"anyOf", "allOf"}:
        return True
    if "object" in types or "array" in types:
        return bool(node.keys() & {"properties", "items", "prefixItems"})
    return bool(types) or ("enum" in node and _are_scalars(node["enum"].value))


def _are_scalars(listed: object) -> bool:
    return isinstance(listed, list) and not any(isinstance(value, dict | list) for value in listed)


def _choices(node: Keywords) -> int:
    is_union = node.keys() & {"anyOf", "nullable"} or ("type" in node and len(node["type"].value) > 1)
    return len(properties_of(node).keys() - required_in(node)) + bool(is_union)


def _takes_node(node: Keywords) -> bool:
    values = {name: said.value for name, said in node.items()}
    is_merged = any({"allOf", "oneOf"} & {*said.path} for said in node.values())
    if is_merged or not values.keys() <= KEYWORDS | _BESIDE:
        return False
    if "anyOf" in values:
        return values.keys() <= {"anyOf", "description", "nullable"}
    if "type" not in values or values.get("format", "date") not in rules.CLAUDE_FORMATS:
        return False
    if not _are_scalars(values.get("enum", [])):
        return False
    if is_object(node):
        return "properties" in values and not values.get("additionalProperties")
    return values.get("minItems", 0) in (0, 1) and ("array" not in values["type"] or "items" in values)
