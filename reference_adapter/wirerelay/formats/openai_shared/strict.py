"""The subset of JSON Schema that OpenAI enforces in strict mode."""

from wirerelay.model.names import Json
from wirerelay.wire.schemas import DEFINITIONS, has_type, resolve, subschemas

_REFUSED = frozenset(
    (
        *("allOf", "oneOf", "not", "if", "then", "else"),
        *("dependentRequired", "dependentSchemas", "dependencies"),
        *("patternProperties", "unevaluatedProperties", "propertyNames", "minProperties", "maxProperties"),
        *("unevaluatedItems", "contains", "minContains", "maxContains", "uniqueItems"),
    )
)
_FORMATS = ("date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid")
_MAX_PROPERTIES = 5000
_MAX_ENUM_VALUES = 1000
_MAX_LEVELS = 10


def make_strict(root: Json) -> str | None:
    """Closes every object. If the schema is outside the subset, leaves it as it is and returns the reason."""
    objects: list[Json] = []
    properties = enum_values = 0
    for at, schema in subschemas(root):
        if reason := _obstacle(schema, root):
            return reason
        if has_type(schema, "object"):
            if at.count("properties") >= _MAX_LEVELS:
                return f"it has more than {_MAX_LEVELS} levels"
            objects.append(schema)
            properties += len(schema.get("properties", ()))
        if type(schema.get("enum")) is list:
            enum_values += len(schema["enum"])
    if properties > _MAX_PROPERTIES or enum_values > _MAX_ENUM_VALUES:
        return "it has too many properties or enum values"
    for schema in objects:
        schema.setdefault("properties", {})
        schema["additionalProperties"] = False
    return None


def _obstacle(schema: Json, root: Json) -> str | None:
    if refused := _REFUSED.intersection(schema):
        return f"it uses `{min(refused)}`"
    if "$ref" in schema:
        return _reference_obstacle(schema, root)
    if "type" not in schema and "anyOf" not in schema:
        return "a part of it has no `type`"
    if has_type(schema, "string") and schema.get("format", _FORMATS[0]) not in _FORMATS:
        return "it uses a `format` that strict mode lacks"
    if has_type(schema, "array") and type(schema.get("items")) is not dict:
        return "an array has no single schema for its items"
    return _object_obstacle(schema, root) if has_type(schema, "object") else None


def _reference_obstacle(schema: Json, root: Json) -> str | None:
    if len(schema) > 1:
        return "a `$ref` has other keywords beside it"
    if resolve(root, schema["$ref"]) is None:
        return "a `$ref` points outside it"
    steps = schema["$ref"].split("/")[1:]
    if steps and (len(steps) != 2 or steps[0] not in DEFINITIONS):
        return "a `$ref` points outside its definitions"
    return None


def _object_obstacle(schema: Json, root: Json) -> str | None:
    properties, required = schema.get("properties", {}), schema.get("required", [])
    if type(properties) is not dict or type(required) is not list:
        return "an object is malformed"
    if schema.get("additionalProperties", False) is not False:
        return "an object takes further properties"
    if not properties and "additionalProperties" not in schema and schema is not root:
        return "an object is free-form"  # closed, it could hold nothing
    if properties.keys() != set(map(str, required)):
        return "a property is optional"
    return None
