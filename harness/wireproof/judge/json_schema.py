"""JSON Schemas by meaning: one spelling for each constraint, with the path at which it was written."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from wireproof.core.casing import camel
from wireproof.core.facts import Fact, Schema
from wireproof.core.paths import Path
from wireproof.formats.base.folding import as_object, without
from wireproof.formats.base.node import Node
from wireproof.formats.base.rules import json_schemas as rules
from wireproof.formats.dialects.parsing import KEYWORDS
from wireproof.judge.values import strings_in

ONE_SCHEMA = frozenset(
    ["items", "additionalProperties", "not", "if", "then", "else", "contains", "propertyNames"]
)
SCHEMA_LISTS = frozenset({"anyOf", "allOf", "prefixItems"})
SCHEMA_MAPS = frozenset({"properties", "patternProperties", "dependentSchemas"})

LAYOUT = frozenset(
    ["$schema", "$id", "$anchor", "$comment", "$defs", "definitions", "defs", "title", "propertyOrdering"]
)
_NOTES = ("default", "examples", "deprecated", "readOnly", "writeOnly", "propertyOrdering")
_OF_TEXTS = ("format", "contentMediaType", "contentEncoding")
_KNOWN = frozenset({*KEYWORDS, *_NOTES, *_OF_TEXTS, "nullable", "$ref"})
_SYNONYMS = {"oneOf": "anyOf", "example": "examples", "ref": "$ref"}
_COUNTS = frozenset(["minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties"])
# What every strict mode takes.
_STRICT_KEYWORDS = frozenset(
    {"type", "properties", "required", "additionalProperties", "description", "enum", "items"}
)
_PLAIN_DEPTH, _PLAIN_ENUM = 16, 2000  # steps and characters, well within the limits of each
_UNLISTED_IF_STRICT = (
    *("patternProperties", "unevaluatedProperties", "minProperties", "maxProperties", "dependencies"),
    *("unevaluatedItems", "contains"),
)
_DEFINITION = re.compile(r"#(/(\$defs|definitions)/[^/]+)?")
# Values with which a keyword constrains nothing.
_VACUOUS: dict[str, tuple[Any, ...]] = {
    "properties": ({},),
    "required": ([],),
    "items": ({}, True),
    "additionalProperties": ({}, True),
    "description": ("",),
    "nullable": (False,),
    "format": ("enum",),
    "type": ("TYPE_UNSPECIFIED", "type_unspecified"),
}
_TYPES: dict[type, tuple[str, ...]] = {
    str: ("string",),
    bool: ("boolean",),
    int: ("integer", "number"),
    float: ("number",),
    list: ("array",),
    dict: ("object",),
}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,18})(\.[0-9]{1,19})?")


class Located(NamedTuple):
    value: Any
    path: Path


Keywords = dict[str, Located]


class Constraint(NamedTuple):
    """One keyword of a node, with all that the node has in the source and in the output."""

    name: str
    before: Keywords
    after: Keywords
    strict: bool  # the output is under a strict mode


class Constraints:
    """Reads the nodes of one schema, each once, however many references lead to it."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.root = Located(schema.body, ())
        self._read: dict[Path, Keywords] = {}

    def at(self, node: Located) -> Keywords:
        """One node's constraints. References are followed, and a union with null becomes `nullable`."""
        if not isinstance(node.value, dict):
            return {"not": Located({}, node.path)} if node.value is False else {}
        # Not by recursion: a chain of references is not bound by the limit on nesting.
        pending: list[tuple[Located, Keywords | None]] = [(node, None)]
        while pending:
            current, written = pending.pop()
            if written is not None:
                self._read[current.path] = _flattened(self, written)
            elif isinstance(current.value, dict) and current.path not in self._read:
                self._read[current.path] = {}  # what a cycle of references adds
                written = self._written(current)
                pending += [(current, written), *((needed, None) for needed in self._merged_into(written))]
        return self._read[node.path]

    def _merged_into(self, found: Keywords) -> Iterator[Located]:
        if "$ref" in found and (target := _resolve(self.schema, found["$ref"].value)):
            yield target
        for name in ("allOf", "anyOf"):
            yield from children(name, found[name]).values() if name in found else ()

    def _written(self, node: Located) -> Keywords:
        found: Keywords = {}
        for written, value in node.value.items():
            name = camel(written) if self.schema.openapi else written
            name = _SYNONYMS.get(name, name)
            if name == "additionalItems" and isinstance(node.value.get("items"), list):
                name = "items"  # as draft 2020-12 calls what follows a tuple
            if name in LAYOUT or (value is None and name != "const") or value in _VACUOUS.get(name, ()):
                continue
            found |= _respelled(name, Located(value, (*node.path, written)))
        _read_flags(found)
        listed = found.get("enum")
        is_numeric = types_of(found) in (["integer"], ["number"])
        if self.schema.openapi and listed and isinstance(listed.value, list) and is_numeric:
            # The SDK's own example is `{type: INTEGER, format: enum, enum: ["101", "201"]}`.
            numbers = [
                json.loads(v) if isinstance(v, str) and _NUMBER.fullmatch(v) else v for v in listed.value
            ]
            found["enum"] = listed._replace(value=numbers)
        values = listed.value if listed and isinstance(listed.value, list) else []
        if listed and "type" not in found and None in values and len(values) > 1:
            found["nullable"] = listed._replace(value=True)
        if types_of(found) == ["null"]:
            found.pop("nullable", None)
        return found


def children(name: str, said: Located) -> dict[str | int, Located]:
    """The schemas under a keyword."""
    if name in SCHEMA_MAPS and isinstance(said.value, dict):
        return {key: Located(value, (*said.path, key)) for key, value in said.value.items()}
    if (name in SCHEMA_LISTS or name in ONE_SCHEMA) and isinstance(said.value, list):
        return {index: Located(value, (*said.path, index)) for index, value in enumerate(said.value)}
    return {"": said} if name in ONE_SCHEMA and isinstance(said.value, dict) else {}


@lru_cache(maxsize=256)  # a source's schemas are asked about for each target
def walk(schema: Fact) -> list[Keywords]:
    """Every node once, the root first."""
    constraints = Constraints(schema.value)
    nodes, pending = [], [constraints.root]
    seen: set[Path] = set()
    while pending:
        nodes.append(found := constraints.at(pending.pop()))
        for name, said in found.items():
            fresh = [child for child in children(name, said).values() if child.path not in seen]
            seen.update(child.path for child in fresh)
            pending += fresh
    return nodes


def has_optional_property(schema: Fact) -> bool:
    return any(properties_of(node).keys() - required_in(node) for node in walk(schema))


def _respelled(name: str, said: Located) -> Keywords:
    value = said.value
    if name == "type":
        types = {str(kind).lower() for kind in (value if isinstance(value, list) else [value])}
        nullable = {"nullable": said._replace(value=True)} if "null" in types and len(types) > 1 else {}
        return {"type": Located(sorted(types - {"null"}) or ["null"], said.path), **nullable}
    if name == "items" and isinstance(value, list):  # draft 7's tuple
        return {"prefixItems": said}
    if name == "dependencies" and isinstance(value, dict):  # which draft 2019-09 splits in two
        lists = {key: member for key, member in value.items() if isinstance(member, list)}
        halves = {"dependentRequired": lists, "dependentSchemas": without(value, *lists)}
        return {newer: said._replace(value=half) for newer, half in halves.items() if half}
    if name == "const":
        return {"enum": said._replace(value=[value])}
    if name == "examples" and said.path[-1] == "example":
        return {name: said._replace(value=[value])}
    if name in _COUNTS and isinstance(value, str) and value.isdecimal():  # protobuf writes int64 as text
        return {name: said._replace(value=int(value))}
    return {name: said}


def _read_flags(found: Keywords) -> None:
    """Draft 3 marks a required property in the property itself, and draft 4 an exclusive bound beside the bound."""
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if flag in found and isinstance(found[flag].value, bool) and found.pop(flag).value and bound in found:
            found[flag] = found.pop(bound)
    if "required" in found and isinstance(found["required"].value, bool):
        del found["required"]
    if "properties" in found:
        members = as_object(found["properties"].value).items()
        if flagged := [name for name, member in members if as_object(member).get("required") is True]:
            listed = found.get("required", Located([], (*found["properties"].path, flagged[0], "required")))
            found["required"] = listed._replace(value=[*strings_in(listed.value), *flagged])


def _flattened(constraints: Constraints, found: Keywords) -> Keywords:
    inherited: Keywords = {}
    if (reference := found.get("$ref")) and (target := _resolve(constraints.schema, reference.value)):
        del found["$ref"]
        inherited |= constraints.at(target)
    for name in ("allOf", "anyOf"):
        if name not in found:
            continue
        members = [constraints.at(member) for member in children(name, found[name]).values()]
        others = [member for member in members if name == "allOf" or types_of(member) != ["null"]]
        if len(others) < len(members):
            inherited["nullable"] = found[name]._replace(value=True)
        if len(others) == 1:
            del found[name]
            inherited |= others[0]
        elif name == "anyOf" and others and all(member.keys() == {"type"} for member in others):
            types = sorted({kind for member in others for kind in types_of(member)})
            inherited["type"] = found.pop(name)._replace(value=types)
    return inherited | found


def strays(node: Keywords) -> list[str]:
    """Its names that are no keyword, nor marked as an extension."""
    return [word for word in node if word not in _KNOWN and not word.startswith("x-")]


def properties_of(node: Keywords) -> dict[str | int, Located]:
    return children("properties", node["properties"]) if "properties" in node else {}


def required_in(node: Keywords) -> set[str]:
    return set(strings_in(node["required"].value)) if "required" in node else set()


def types_of(found: Keywords) -> list[str]:
    return found["type"].value if "type" in found else []


def is_type_implied(node: Keywords) -> bool:
    """It lists its values, and its `type`, if it has one, rules out none of them."""
    listed, types = node["enum"].value if "enum" in node else None, set(types_of(node))
    return isinstance(listed, list) and all(
        value is None or not types or not types.isdisjoint(_TYPES.get(type(value), ())) for value in listed
    )


def _resolve(schema: Schema, reference: object) -> Located | None:
    if not isinstance(reference, str) or not reference.startswith("#"):
        return None
    node = Located(schema.body, ())
    for step in reference.split("/")[1:]:
        key: str | int = unquote(step).replace("~1", "/").replace("~0", "~")
        if isinstance(node.value, list) and step.isdecimal():
            key = int(step)
        try:
            node = Located(node.value[key], (*node.path, key))
        except (LookupError, TypeError):
            return None
    return node


@lru_cache(maxsize=256)
def is_plain(schema: Fact, *, closed: bool = False) -> bool:
    """Inside every strict subset. `closed`: as it stands, with every property required."""
    nodes = walk(schema)
    if "$ref" in str(schema.value.body) or len(nodes) > 20 or not is_object(nodes[0]):
        return False
    return all(_is_plain_node(node, closed=closed) for node in nodes)


def is_doubtful_if_strict(schema: Schema) -> bool:
    """It has something that OpenAI's guide does not list as supported, or that it is known to refuse."""
    written = rules.Schema(Node(schema.body))
    return bool(
        written.keywords(*_UNLISTED_IF_STRICT)
        or written.patterns_with(rules.LOOKAROUND)
        or any(not _DEFINITION.fullmatch(ref.text) for ref in written.keywords("$ref"))
        or any(not isinstance(items.value, dict) for items in written.keywords("items"))
        or any(not node.value.keys() & {"type", "anyOf", "$ref"} for node in written.nodes)
    )


def is_object(node: Keywords) -> bool:
    return "type" in node and node["type"].value == ["object"]


def _is_plain_node(node: Keywords, *, closed: bool) -> bool:
    if "type" not in node or len(node["type"].value) > 1 or not node.keys() <= _STRICT_KEYWORDS:
        return False
    if "enum" in node and node["type"].value in (["array"], ["object"]):  # Anthropic lists only scalars
        return False
    if len(node["type"].path) > _PLAIN_DEPTH or (
        "enum" in node and len(str(node["enum"].value)) > _PLAIN_ENUM
    ):
        return False
    if not is_object(node):
        return node["type"].value != ["array"] or "items" in node
    extra = node["additionalProperties"].value if "additionalProperties" in node else None
    properties = properties_of(node)
    if closed:
        return extra is False and required_in(node) == properties.keys()
    return not extra and bool(properties)
