"""The slow road of parsing: takes out of a payload what the wire types do not list, and reports each."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import inspect

from wirerelay.conversion import Conversion, log
from wirerelay.model.names import Path, show

_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,18})?")


class _Unknown(NamedTuple):
    """Stands for an object of a type that is not listed, or whose content is of one."""

    tag: str
    is_content: bool = False


class _Shape:
    """What a place in a payload may hold, as far as pruning is concerned."""

    def __init__(self) -> None:
        self.items: _Shape | None = None
        self.tag_field: str | None = None
        self.structs: dict[object, _Fields] = {}  # by tag; None for an object without one
        self.opaque = False
        self.is_number = False


class _Fields:
    def __init__(self, tag: object) -> None:
        self.tag = tag
        self.shapes: dict[str, _Shape] = {}
        self.required: set[str] = set()


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str | list | dict) and not value)


class Pruner:
    def __init__(self, type: Any, respell: Callable[[str], str] | None) -> None:
        self._respell = respell
        self._fields: dict[object, _Fields] = {}
        self._root = self._shape(inspect.type_info(type))

    def prune(self, value: Any, ctx: Conversion) -> Any:
        """None if the whole is of an unknown type."""
        here = ctx.here()
        known = self._walk(value, self._root, here, here, ctx)
        if type(known) is not _Unknown:
            return known
        _report("content_omitted" if known.is_content else "event_omitted", here, known, ctx)
        return None

    def _shape(self, info: inspect.Type) -> _Shape:
        shape = _Shape()
        for member in info.types if isinstance(info, inspect.UnionType) else (info,):
            if isinstance(member, inspect.ListType):
                shape.items = self._shape(member.item_type)
            elif isinstance(member, inspect.StructType):
                shape.tag_field = member.tag_field
                shape.structs[member.tag] = self._fields_of(member)
                if getattr(member.cls, "UNTAGGED", False):
                    shape.structs[None] = shape.structs[member.tag]
            elif isinstance(member, inspect.IntType | inspect.FloatType):
                shape.is_number = True
            elif isinstance(member, inspect.AnyType | inspect.RawType | inspect.DictType):
                shape.opaque = True
        return shape

    def _fields_of(self, struct: inspect.StructType) -> _Fields:
        if struct.cls not in self._fields:
            fields = self._fields[struct.cls] = _Fields(struct.tag)
            for field in struct.fields:
                fields.shapes[field.encode_name] = self._shape(field.type)
                if field.required:
                    fields.required.add(field.encode_name)
        return self._fields[struct.cls]

    def _walk(self, value: Any, shape: _Shape, at: Path, written: Path, ctx: Conversion) -> Any:
        """`at` is the place in the pruned payload, and `written` the place in the caller's."""
        if type(value) is list and shape.items:
            return self._walk_list(value, shape.items, at, written, ctx)
        if type(value) is dict and shape.structs:
            tag = value.get(shape.tag_field) if shape.tag_field else None
            if not isinstance(tag, str | None) or (tag is None and None not in shape.structs):
                return value  # the wrong shape, which the decoder names
            fields = shape.structs.get(tag)
            return (
                self._walk_struct(value, fields, shape.tag_field, at, written, ctx)
                if fields
                else _Unknown(str(tag))
            )
        if self._respell and shape.is_number and type(value) is str and _NUMBER.fullmatch(value):
            return float(value) if "." in value else int(value)
        if self._respell and shape.items and value is not None and not shape.opaque:
            return self._walk_list([value], shape.items, at, written, ctx)
        return value

    def _walk_list(
        self, values: list[Any], shape: _Shape, at: Path, written: Path, ctx: Conversion
    ) -> list[Any]:
        kept: list[Any] = []
        for index, value in enumerate(values):
            place = (*at, len(kept))
            known = self._walk(value, shape, place, (*written, index), ctx)
            if type(known) is _Unknown:
                code = "hosted_tool_omitted" if "tools" in written else "content_omitted"
                _report(code, (*written, index), known, ctx)
                continue
            if len(kept) != index:
                _note(ctx, place, index)
            kept.append(known)
        return kept

    def _walk_struct(
        self,
        value: dict[str, Any],
        fields: _Fields,
        tag_field: str | None,
        at: Path,
        written: Path,
        ctx: Conversion,
    ) -> Any:
        kept: dict[str, Any] = {tag_field: fields.tag} if tag_field else {}
        for key, item in value.items():
            if key == tag_field:
                continue
            name = key if key in fields.shapes or not self._respell else self._respell(key)
            shape = fields.shapes.get(name)
            if shape is None or name in kept:
                if not _is_empty(item):
                    ctx.report_as_written("field_omitted", (*written, key), f"`{key}` is not converted")
                continue
            if name != key:
                _note(ctx, (*at, name), key)
            is_container = type(item) is list or type(item) is dict
            if (is_container or self._respell) and (shape.items or shape.structs or shape.is_number):
                known = self._walk(item, shape, (*at, name), (*written, key), ctx)
                if type(known) is _Unknown:
                    if name in fields.required:
                        return _Unknown(known.tag, is_content=True)
                    _report("content_omitted", (*written, key), known, ctx)
                    continue
                item = known
            if item is not None or name in fields.required:
                kept[name] = item
        return kept


def _report(code: str, written: Path, unknown: _Unknown, ctx: Conversion) -> None:
    log.debug("%s: %r is not converted from %s", show(written), unknown.tag, ctx.source)
    ctx.report_as_written(code, written, f"`{unknown.tag[:64]}` is not converted")


def _note(ctx: Conversion, at: Path, written: str | int) -> None:
    if ctx.respelled is None:
        ctx.respelled = {}
    ctx.respelled[at] = written
