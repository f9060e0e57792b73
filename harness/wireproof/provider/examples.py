"""A small value of the shape that a schema asks for. Patterns and formats are not followed."""

from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object

_PLAIN_VALUES = {"string": "example", "boolean": True, "null": None}
_MAX_DEPTH = 16
# Definitions that refer to each other can describe a value of any size.
_MAX_VALUES = 1000


def example(schema: object) -> Any:
    return _Examples(as_object(schema)).of(schema, 0)


class _Examples:
    def __init__(self, root: Json) -> None:
        self._root = root
        self._budget = _MAX_VALUES

    def of(self, given: object, depth: int) -> Any:
        schema = as_object(given)
        self._budget -= 1
        if depth > _MAX_DEPTH or self._budget < 0:
            return None
        if isinstance(ref := schema.get("$ref"), str):
            return self.of(self._resolve(ref), depth + 1)
        if "const" in schema:
            return schema["const"]
        if values := _list(schema.get("enum")):
            return values[0]
        if options := _list(schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")):
            # The last option is usually null, which ends a recursion.
            return self.of(options[0 if depth < _MAX_DEPTH // 2 else -1], depth + 1)
        return self._of_type(schema, depth)

    def _of_type(self, schema: Json, depth: int) -> Any:
        kind = str((_list(schema.get("type")) or [schema.get("type", "object")])[0]).lower()
        if kind == "object":
            properties = as_object(schema.get("properties"))
            required = _list(schema.get("required"))
            return {
                name: self.of(member, depth + 1) for name, member in properties.items() if name in required
            }
        if kind == "array":
            return [self.of(schema.get("items"), depth + 1)] if depth < _MAX_DEPTH // 2 else []
        if kind in ("integer", "number"):
            return schema.get("minimum", schema.get("maximum", 1))
        return _PLAIN_VALUES.get(kind)

    def _resolve(self, ref: str) -> object:
        node: object = self._root
        for step in ref.split("/")[1:]:
            node = as_object(node).get(step)
        return node


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
