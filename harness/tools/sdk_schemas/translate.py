"""Python types of an SDK, written as the subset of JSON Schema that `wireproof.formats.schemas` reads."""

import collections.abc
import datetime
import enum
import json
import types
from typing import Annotated, Any, Literal, NotRequired, Required, Union, get_args, get_origin

import pydantic
from typing_extensions import TypeAliasType, get_type_hints, is_typeddict

Schema = dict[str, Any]

_SCALARS: dict[object, str] = {
    str: "string",
    bytes: "string",
    datetime.datetime: "string",
    datetime.date: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    types.NoneType: "null",
}
# Union members that never reach the wire: Interactions' catch-all types, and files that an SDK encodes.
_CLIENT_SIDE = ("Unknown", "Unrecognized", "Unset", "IO", "PathLike")
# google-genai serves two APIs with one set of types, and marks the other API's fields in prose.
_VERTEX_ONLY = "This field is not supported in Gemini API"


class Translator:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._named: dict[str, object] = {}

    def schema(self, hint: Any) -> Schema:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in (Annotated, Required, NotRequired):
            return self.schema(arguments[0])
        if origin in (Union, types.UnionType):
            return _union([self.schema(member) for member in arguments if not _client_side(member)])
        if origin is Literal:
            return {"enum": sorted(arguments, key=str)}
        if (origin or hint) in (dict, collections.abc.Mapping):
            values = self.schema(arguments[1]) if arguments else {}
            return {"type": "object", "additionalProperties": values} if values else {"type": "object"}
        if origin is not None:
            return self._list(hint)
        if hint in (Any, object):
            return {}
        if hint in _SCALARS:
            return {"type": _SCALARS[hint]}
        if isinstance(hint, TypeAliasType):
            return self.schema(hint.__value__)
        if isinstance(hint, type) and issubclass(hint, enum.Enum):
            return {"enum": sorted(member.value for member in hint)}
        return self._reference(hint)

    def request(self, non_streaming: Any, headers: tuple[str, ...] = ()) -> Schema:
        """The SDKs type a request twice, by the value of `stream`. The wire has one."""
        request = self.fields(non_streaming, skip=headers)
        request["properties"]["stream"] = self.schema(bool | None)
        return request

    def fields(self, kind: Any, skip: tuple[str, ...] = ()) -> Schema:
        """The object that a TypedDict or a pydantic model describes."""
        fields = _dict_fields(kind) if is_typeddict(kind) else _model_fields(kind)
        fields = [field for field in fields if field[0] not in skip]
        return {
            "type": "object",
            "properties": {name: self.schema(hint) for name, hint, _ in fields},
            "required": sorted(name for name, _, required in fields if required),
        }

    def _list(self, hint: Any) -> Schema:
        if not issubclass(get_origin(hint), collections.abc.Iterable):
            raise TypeError(f"no JSON form is known for {hint!r}")
        return {"type": "array", "items": self.schema(get_args(hint)[0])}

    def _reference(self, kind: Any) -> Schema:
        name = _name(kind)
        if name not in self._named:
            self._named[name] = kind
            self.definitions[name] = self.fields(kind)
        elif self._named[name] is not kind:
            raise TypeError(f"{kind!r} and {self._named[name]!r} would share the name {name}")
        return {"$ref": f"#/$defs/{name}"}


def _name(kind: type) -> str:
    """A helper class is named with its module, since `Function` or `Content` recur in many."""
    module = kind.__module__.rpartition(".")[2]
    is_main = module == "types" or module.replace("_", "") == kind.__name__.lower()
    name = kind.__name__ if is_main else f"{module}.{kind.__name__}"
    # openai has the same names in `shared` and `shared_params`.
    return f"{name}Param" if ".shared_params." in kind.__module__ else name


def _client_side(hint: Any) -> bool:
    while isinstance(hint, TypeAliasType):
        if hint.__name__.startswith(_CLIENT_SIDE):
            return True
        hint = hint.__value__
    return getattr(hint, "__name__", "").startswith(_CLIENT_SIDE)


def _union(members: list[Schema]) -> Schema:
    flat = [branch for member in members for branch in member.get("anyOf", [member])]
    if {} in flat:
        return {}
    unique = {json.dumps(branch, sort_keys=True): branch for branch in flat}
    return {"anyOf": [unique[key] for key in sorted(unique)]} if len(unique) > 1 else flat[0]


def _dict_fields(kind: Any) -> list[tuple[str, Any, bool]]:
    fields = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        aliases = [note.alias for note in getattr(hint, "__metadata__", ()) if getattr(note, "alias", None)]
        marker = get_origin(get_args(hint)[0] if get_origin(hint) is Annotated else hint)
        required = marker is Required or (marker is not NotRequired and name in kind.__required_keys__)
        fields.append((aliases[0] if aliases else name, hint, required))
    return fields


def _model_fields(kind: type[pydantic.BaseModel]) -> list[tuple[str, Any, bool]]:
    kind.model_rebuild()
    return [
        # A constant with a default is a tag that the SDK fills in: the wire always has it.
        (field.alias or name, field.annotation, field.is_required() or _is_constant(field.annotation))
        for name, field in kind.model_fields.items()
        if _VERTEX_ONLY not in " ".join((field.description or "").split())
    ]


def _is_constant(hint: Any) -> bool:
    return get_origin(hint) is Literal and len(get_args(hint)) == 1
