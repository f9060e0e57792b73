"""Schemas of tools and of structured output."""

from typing import Literal

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.formats.base.strategies.values import booleans, keys, labels, one_of, rarely, sometimes

# `strict` is what the strict modes of OpenAI and Anthropic both take, and `openapi` is Gemini's subset.
Dialect = Literal["free", "strict", "openapi"]

_DEEPEST = 2
_PLAIN: tuple[Json, ...] = (
    {"type": "string"},
    {"type": "integer"},
    {"type": "number"},
    {"type": "boolean"},
    {"type": "string", "enum": ["low", "très haut"]},
    {"type": "string", "format": "date-time"},
)
_BOUNDED: tuple[Json, ...] = (
    {"type": "integer", "minimum": 0, "maximum": 10},
    {"type": "string", "minLength": 1, "pattern": "^[a-z]+$"},
    {"type": "boolean", "default": False},
)
_LEAVES: dict[Dialect, tuple[Json, ...]] = {
    "strict": (*_PLAIN, {"type": ["string", "null"]}),
    "openapi": (*_PLAIN, *_BOUNDED, {"type": "string", "nullable": True}),
    "free": (
        *_PLAIN,
        *_BOUNDED,
        {"type": ["string", "null"]},
        {"type": "integer", "enum": [1, 2]},
        {"type": "string", "const": "on"},
        {"type": "number", "exclusiveMinimum": 0, "multipleOf": 0.5},
        {"type": "string", "format": "uri"},
        {"type": "object", "additionalProperties": {"type": "string"}},
        {"oneOf": [{"type": "string"}, {"type": "integer"}]},
    ),
}


def object_schema(draw: DrawFn, dialect: Dialect) -> Json:
    schema = _object(draw, dialect, _DEEPEST)
    if dialect == "openapi":
        return schema
    if draw(rarely):
        schema["$defs"] = {"Node": _object(draw, dialect, 0)}
        schema["properties"]["node"] = {"$ref": "#/$defs/Node"}
        schema["required"] = [*schema.get("required", ()), "node"]
        if dialect == "free" and draw(booleans):
            schema["$defs"]["Node"]["properties"]["next"] = {"$ref": "#/$defs/Node"}
    if dialect == "free" and draw(rarely):
        schema["$schema"] = "http://json-schema.org/draft-07/schema#"
    return schema


def _object(draw: DrawFn, dialect: Dialect, depth: int) -> Json:
    names = draw(st.lists(keys, min_size=int(dialect == "openapi"), max_size=2, unique=True))
    schema = {"type": "object", "properties": {name: _any(draw, dialect, depth) for name in names}}
    if dialect == "strict":
        return schema | {"required": names, "additionalProperties": False}
    required = [name for name in names if draw(booleans)]
    closed = {"additionalProperties": False} if dialect == "free" and draw(sometimes) else {}
    return _cased(schema, dialect) | ({"required": required} if required else {}) | closed


def _any(draw: DrawFn, dialect: Dialect, depth: int) -> Json:
    schema: Json
    match one_of(draw, "leaf", "leaf", "leaf", "object", "array", "union") if depth else "leaf":
        case "object":
            schema = _object(draw, dialect, depth - 1)
        case "array":
            schema = {"type": "array", "items": _any(draw, dialect, depth - 1)}
            schema |= {"minItems": 1} if draw(sometimes) else {}
        case "union":
            schema = {"anyOf": [_any(draw, dialect, 0), _object(draw, dialect, 0)]}
        case _:
            schema = one_of(draw, *_LEAVES[dialect])
    return _cased(schema, dialect) | ({"description": draw(labels)} if draw(sometimes) else {})


def _cased(schema: Json, dialect: Dialect) -> Json:
    return schema | {"type": schema["type"].upper()} if dialect == "openapi" and "type" in schema else schema
