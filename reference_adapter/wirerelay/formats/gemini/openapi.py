"""Reads the OpenAPI subset, in which `parameters` and `responseSchema` are written, as JSON Schema."""

from typing import Any

from msgspec import Raw

from wirerelay.formats.gemini.wire import camel_case
from wirerelay.model.names import Json
from wirerelay.wire import jsontext

# Protocol buffers write 64-bit integers as strings.
_COUNTS = frozenset({"minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties"})
_RENAMED = {"ref": "$ref", "defs": "$defs"}


def json_schema(schema: Json) -> Raw:
    return Raw(jsontext.encode(_convert(schema)))


def _convert(schema: Any) -> Any:
    if type(schema) is not dict:
        return schema
    converted: Json = {}
    for written, value in schema.items():
        name = camel_case(written) if "_" in written else _RENAMED.get(written) or written
        if value is None and name not in ("default", "const"):
            continue
        if name in ("properties", "$defs") and type(value) is dict:
            value = {key: _convert(item) for key, item in value.items()}
        elif name in ("anyOf", "oneOf", "allOf", "prefixItems") and type(value) is list:
            value = [_convert(item) for item in value]
        elif name in ("items", "additionalProperties", "not"):
            value = _convert(value)
        elif name == "type" and type(value) is str:
            value = value.lower()
        elif name == "$ref" and type(value) is str:
            value = value.replace("#/defs/", "#/$defs/")
        elif name in _COUNTS:
            value = _number(value)
        elif name == "example":
            name, value = "examples", [value]
        converted[name] = value
    _respell_types(converted)
    _order_properties(converted)
    return converted


def _respell_types(schema: Json) -> None:
    kind = schema.get("type")
    if kind == "type_unspecified":
        del schema["type"]
    if type(schema.get("enum")) is list:
        if schema.get("format") == "enum":
            del schema["format"]
        if kind in ("integer", "number"):
            schema["enum"] = [_number(value) for value in schema["enum"]]
    if schema.pop("nullable", None) is True:
        if type(schema.get("type")) is str and kind != "null":
            schema["type"] = [kind, "null"]
        if type(schema.get("enum")) is list and None not in schema["enum"]:
            schema["enum"] = [*schema["enum"], None]
        if type(schema.get("anyOf")) is list:
            schema["anyOf"].append({"type": "null"})
        elif "$ref" in schema:
            schema["anyOf"] = [{"$ref": schema.pop("$ref")}, {"type": "null"}]


def _order_properties(schema: Json) -> None:
    """Other providers answer in the order of `properties`."""
    order, properties = schema.pop("propertyOrdering", None), schema.get("properties")
    if type(order) is list and type(properties) is dict:
        first = {name: properties[name] for name in order if type(name) is str and name in properties}
        schema["properties"] = first | properties


def _number(value: Any) -> Any:
    if type(value) is not str:
        return value
    try:
        number = jsontext.decode(value)
    except (ValueError, RecursionError):
        return value
    return number if type(number) in (int, float) else value
