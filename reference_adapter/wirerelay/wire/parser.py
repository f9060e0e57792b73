"""Parses bytes into a format's wire types, and reports whatever those types do not know."""

import codecs
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, Generic, TypeVar, get_args, get_origin

import msgspec
from msgspec import Raw
from msgspec.structs import fields

from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.wire import jsontext

T = TypeVar("T")

_SHORT = 1024  # it is pruned whole sooner than it is taken apart
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_decode_members = msgspec.json.Decoder(dict[str, Raw]).decode


class Wire(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """The base of every wire type. A field that it does not list is reported, so none is lost in silence.

    In a union of tagged types, the one that has `UNTAGGED = True` stands for objects without a tag.
    """


class Parser(Generic[T]):
    """`respell` gives the listed spelling of a field that has two, and lets one object stand for a list
    and a string for a number, as Google does.
    """

    def __init__(self, type: Any, *, respell: Callable[[str], str] | None = None) -> None:
        self.type = type
        self._respell = respell
        self._decode: Callable[[bytes], T] = msgspec.json.Decoder(type).decode

    def parse(self, data: bytes, ctx: Conversion) -> T:
        parsed = self.parse_event(data, ctx)
        if parsed is None:
            raise PayloadError(f"not a payload of the {ctx.source} format", ())
        return parsed

    def parse_event(self, data: bytes, ctx: Conversion) -> T | None:
        """None for an event of a type that is not listed."""
        try:
            return self._decode(data)
        except (msgspec.DecodeError, UnicodeDecodeError):
            if data.startswith(codecs.BOM_UTF8):
                return self.parse_event(data.lstrip(codecs.BOM_UTF8), ctx)
            return self._parse_known(data, ctx)
        except RecursionError:
            raise jsontext.too_deep() from None

    @cached_property
    def _prune(self) -> Callable[[Any, Conversion], Any]:
        from wirerelay.wire.pruning import Pruner  # most programs never need it, nor `msgspec.inspect`

        return Pruner(self.type, self._respell).prune

    def _parse_known(self, data: bytes, ctx: Conversion) -> T | None:
        data, lists = self._take_lists(data) if len(data) > _SHORT else (data, {})
        jsontext.check_limits(data)  # what is left out counts too
        value = jsontext.load_object(
            data,
            lambda at: ctx.report_as_written(
                "lone_surrogate_replaced", ctx.here(*at), "half of a surrogate pair became U+FFFD"
            ),
        )
        if (known := self._prune(value, ctx)) is None:
            return None
        try:
            parsed = self._decode(jsontext.encode(known))
        except msgspec.ValidationError as error:
            raise _wrong_shape(str(error), ctx) from None
        for name, items in lists.items():
            setattr(parsed, name, items)
        return parsed

    def _take_lists(self, data: bytes) -> tuple[bytes, dict[str, list[Any]]]:
        """Parses the lists that need no pruning, and empties them in the payload.

        Agents send a field or two of their own beside a long conversation and many tools, which are then spared.
        """
        try:
            members = _decode_members(data)
        except _UNREADABLE:
            return data, {}
        lists = {}
        for name, raw in members.items():
            if name in self._list_decoders:
                with suppress(*_UNREADABLE):
                    items = self._list_decoders[name](raw)
                    if type(items) is list and not self._is_rewritten(name, items):
                        lists[name] = items
        return jsontext.encode(members | dict.fromkeys(lists, ())) if lists else data, lists

    @cached_property
    def _list_decoders(self) -> dict[str, Callable[[Raw], Any]]:
        """A field with two spellings is left to the pruner, which chooses between them."""
        return {
            field.name: msgspec.json.Decoder(field.type).decode
            for field in (fields(self.type) if isinstance(self.type, type) else ())
            if field.name == field.encode_name
            and any(get_origin(kind) is list for kind in (field.type, *get_args(field.type)))
        }

    def _is_rewritten(self, name: str, items: list[Any]) -> bool:
        """Whether pruning changes a list even though it parses."""
        return False


def _wrong_shape(text: str, ctx: Conversion) -> PayloadError:
    message, _, place = text.partition(" - at `$")
    steps = place.rstrip("`").replace("[...]", "").replace("[", ".").replace("]", "").split(".")[1:]
    path = ctx.here(*(int(step) if step.isdecimal() else step for step in steps))
    return PayloadError(message[0].lower() + message[1:], ctx.as_written(path))
