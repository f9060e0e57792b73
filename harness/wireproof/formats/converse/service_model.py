"""botocore's service model of `bedrock-runtime`, written as schemas. Lengths and patterns are left to the rules."""

from typing import Any

from wireproof.formats.base.overlay import STRING, Schema, SdkTypes, array, enum, record, ref

_SCALARS = {
    **dict.fromkeys(("string", "blob"), "string"),
    **dict.fromkeys(("integer", "long"), "integer"),
    **dict.fromkeys(("float", "double"), "number"),
    "boolean": "boolean",
}


def derive(types: SdkTypes) -> dict[str, Schema]:
    from botocore.loaders import Loader

    shapes = Loader().load_service_model("bedrock-runtime", "service-2")["shapes"]
    model = _Model(shapes, types.definitions)
    return {
        # It differs from ConverseRequest only by one more field of the guardrail's.
        "request": model.structure(shapes["ConverseStreamRequest"]),
        "response": model.structure(shapes["ConverseResponse"]),
        "stream": model.structure(shapes["ConverseStreamOutput"]),
        "error": record("message", message=STRING),
    }


class _Model:
    def __init__(self, shapes: dict[str, Any], definitions: dict[str, Schema]) -> None:
        self._shapes, self._definitions = shapes, definitions

    def structure(self, shape: dict[str, Any]) -> Schema:
        members = {name: member for name, member in shape["members"].items() if "location" not in member}
        required = sorted(members.keys() & shape.get("required", ()))
        schema = record(*required) | {"properties": {n: self._schema(m) for n, m in members.items()}}
        is_union = shape.get("union") or shape.get("eventstream")
        return schema | {"minProperties": 1, "maxProperties": 1} if is_union else schema

    def _schema(self, member: dict[str, Any]) -> Schema:
        name = member["shape"]
        shape = self._shapes[name]
        if shape.get("document"):
            return {}
        match shape["type"]:
            case "structure":
                if name not in self._definitions:
                    self._definitions[name] = self.structure(shape)
                return ref(name)
            case "list":
                return array(self._schema(shape["member"]))
            case "map":
                return {"type": "object", "additionalProperties": self._schema(shape["value"])}
            case scalar:
                return enum(*shape["enum"]) if "enum" in shape else {"type": _SCALARS[scalar]}
