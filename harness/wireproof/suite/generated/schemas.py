"""Each family of JSON Schema keywords, in tool schemas and in output schemas, strict and not."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.composing import Function, Output, Prompt, Turn
from wireproof.formats.registry import FORMATS, Format
from wireproof.suite.cases import Case
from wireproof.suite.generated.keywords import (
    DEFINITIONS,
    FAMILIES,
    ROOTS,
    STRING,
    TOOL_ROOTS,
    array,
    record,
    ref,
)
from wireproof.suite.generated.validity import faults

# Code that walks a schema tends to forget one of these ways down.
_POSITIONS: dict[str, Callable[[Json], Json]] = {
    "in_items": lambda inner: record(rows=array(inner)),
    "in_union": lambda inner: record(value={"anyOf": [inner, STRING]}),
    "in_definition": lambda inner: record(value=ref("Inner")) | {"$defs": {"Inner": inner}},
    "in_map": lambda inner: record(rows={"type": "object", "additionalProperties": inner}),
    "in_tuple": lambda inner: record(pair={"type": "array", "prefixItems": [STRING, inner]}),
    "in_one_of": lambda inner: record(value={"oneOf": [inner, STRING]}),
    "in_all_of": lambda inner: record(value={"allOf": [inner]}),
    "in_pattern": lambda inner: record(rows={"type": "object", "patternProperties": {"^x-": inner}}),
    "in_condition": lambda inner: record(value={"if": {"type": "object"}, "then": inner, "else": STRING}),
}
# One keyword of each kind that converters rewrite.
_REWRITTEN = record(
    nullable=FAMILIES["types"]["nullable_string"],
    fixed=FAMILIES["enums"]["const_string"],
    level=FAMILIES["enums"]["integers"],
    share=FAMILIES["scalars"]["exclusive"],
    link=FAMILIES["formats"]["uuid"],
    title=FAMILIES["annotations"]["described"],
    rest=FAMILIES["untyped"]["no_items"],
    point=FAMILIES["arrays"]["of_objects"],
)
_PLAIN = record(title=FAMILIES["annotations"]["described"], note=FAMILIES["types"]["nullable_string"])
_TURNS = [Turn("user", ["File the report."])]


def schema_cases() -> Iterator[Case]:
    nested = {name: position(_REWRITTEN) for name, position in _POSITIONS.items()}
    nested |= {
        f"plain_{name}": _POSITIONS[name](_PLAIN) for name in ("in_items", "in_union", "in_definition")
    }
    groups = {
        family: {n: record(value=s) for n, s in members.items()} for family, members in FAMILIES.items()
    }
    for dialect in ("loose", "strict", "native"):
        for family, schemas in (
            groups | {"nesting": nested, "roots": ROOTS, "rare-roots": TOOL_ROOTS}
        ).items():
            yield from _case(f"tools/{family}", dialect, schemas, _as_tools)
        for family in FAMILIES:
            yield from _case(f"output/{family}", dialect, groups[family], _as_output)
        yield from _case("output/nesting", dialect, nested, _as_output)
    for name, schema in ROOTS.items():
        yield from _case(f"output/root-{name}", "loose", {name: schema}, _as_output)


def _as_tools(schemas: Mapping[str, Json], dialect: str) -> Prompt:
    """A tool each, so that one keyword cannot change how another is converted."""
    strict = dialect == "strict"
    tools = [
        Function(f"takes_{name}", _whole(schema, strict), strict=strict) for name, schema in schemas.items()
    ]
    return Prompt(turns=_TURNS, tools=tools, native_schemas=dialect == "native")


def _as_output(schemas: Mapping[str, Json], dialect: str) -> Prompt:
    """A request has one output schema, so each is a property of it."""
    schema, *others = schemas.values()
    if others:
        schema = record(**{name: next(iter(each["properties"].values())) for name, each in schemas.items()})
        if definitions := {n: d for each in schemas.values() for n, d in each.get("$defs", {}).items()}:
            schema["$defs"] = definitions
    strict = dialect == "strict"
    return Prompt(
        turns=_TURNS, output=Output(_whole(schema, strict), strict), native_schemas=dialect == "native"
    )


def _case(
    name: str, dialect: str, schemas: Mapping[str, Json], prompt: Callable[[Mapping[str, Json], str], Prompt]
) -> Iterator[Case]:
    """Each format gets the schemas that it takes in this dialect."""
    requests: dict[Format, Json] = {}
    for format, wire in FORMATS.items():
        speaks = {
            "strict": "strict-tools" not in wire.composer.lacks
            or (prompt is _as_tools and wire.composer.validates_tools),
            "native": wire.composer.has_native_schemas,
        }
        if not (schemas and speaks.get(dialect, True)):
            continue
        write = wire.composer.request
        if faults(body := write(prompt(schemas, dialect)), format):
            taken = {n: s for n, s in schemas.items() if not faults(write(prompt({n: s}, dialect)), format)}
            if not taken:
                continue
            body = write(prompt(taken, dialect))
        requests[format] = body
    if requests:
        place, _, family = name.partition("/")
        yield Case(
            id=name if dialect == "loose" else f"{name}.{dialect}",
            why=f"A {dialect} schema for {place} keeps its meaning: {family}.",
            request=requests,
            variations="none",
        )


def _whole(schema: Json, strict: bool) -> Json:
    """With the definitions that it needs, and closed if it is strict."""
    needed: Json = dict(schema.get("$defs", {}))
    while missing := [
        n for n in re.findall(r'"#/\$defs/(\w+)"', json.dumps([schema, needed])) if n not in needed
    ]:
        needed |= {name: DEFINITIONS[name] for name in missing}
    whole = schema | {"$defs": needed} if needed else schema
    return _closed(whole) if strict else whole


def _closed(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    closed = {name: _closed(value) for name, value in schema.items()}
    return {**closed, "additionalProperties": False} if isinstance(schema.get("required"), list) else closed
