"""Rewrites the combinations of schemas that Anthropic refuses to enforce into ones that it takes.

It takes `anyOf` only beside annotations, and an `allOf` of several schemas only if all are plain and agree.
"""

from typing import Any

from wirerelay.model.names import Json
from wirerelay.wire import jsontext
from wirerelay.wire.schemas import DEFINITIONS, resolve

_ANNOTATIONS = frozenset(
    ("$schema", "$id", "$comment", "title", "description", "default", "examples", *DEFINITIONS)
)
_MAX_COPIED_BYTES = 1 << 20  # nested unions double at each level


class _CannotMerge(Exception):
    pass


class Combinations:
    def __init__(self, root: Json) -> None:
        self._root, self._room = root, _MAX_COPIED_BYTES

    def fit(self, schema: Json) -> bool | None:
        """Whether the schema had to be changed. None if it cannot be."""
        changed = False
        try:
            while _is_tangled(schema.get("allOf")):
                changed = True
                for branch in schema.pop("allOf"):
                    self._merge(schema, branch)
            if "anyOf" in schema and (
                beside := [k for k in schema if k != "anyOf" and k not in _ANNOTATIONS]
            ):
                changed = True
                self._distribute({keyword: schema.pop(keyword) for keyword in beside}, schema)
        except (_CannotMerge, RecursionError):  # the latter for a reference to itself
            return None
        return changed

    def _distribute(self, shared: Json, schema: Json) -> None:
        if not isinstance(schema["anyOf"], list):
            raise _CannotMerge
        schema["anyOf"] = [self._merge(self._merge({}, shared), branch) for branch in schema["anyOf"]]

    def _merge(self, into: Json, other: Any) -> Json:
        """Makes `into` demand what `other` does too."""
        if not isinstance(other, dict):
            raise _CannotMerge
        text = jsontext.encode(other)
        self._room -= len(text)
        if self._room < 0:
            raise _CannotMerge
        other = jsontext.decode(text)
        if "$ref" in other:
            self._merge(into, resolve(self._root, other.pop("$ref")))
        for keyword, value in other.items():
            own = into.setdefault(keyword, value)
            if own == value or keyword in _ANNOTATIONS:
                continue
            if keyword == "properties" and isinstance(own, dict) and isinstance(value, dict):
                for name, child in value.items():
                    known = own.setdefault(name, child)
                    own[name] = child if known == child else self._merge(self._merge({}, known), child)
            elif keyword in ("required", "allOf") and isinstance(own, list) and isinstance(value, list):
                into[keyword] = list({jsontext.encode(item): item for item in own + value}.values())
            elif keyword == "type" and (
                both := [name for name in _listed(own)[:8] if name in _listed(value)]
            ):
                into[keyword] = both[0] if len(both) == 1 else both
            else:
                raise _CannotMerge
        return into


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _is_tangled(branches: Any) -> bool:
    if not isinstance(branches, list) or len(branches) < 2:
        return False
    schemas = [branch for branch in branches if isinstance(branch, dict)]
    disagree = len({str(schema["type"]) for schema in schemas if "type" in schema}) > 1
    return disagree or any(
        not schema.keys().isdisjoint(("$ref", "anyOf", "oneOf", "allOf")) for schema in schemas
    )
