"""Parses bytes into a format's wire types, and reports whatever those types do not know."""

import codecs
from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec

from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.wire import jsontext

T = TypeVar("T")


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
        jsontext.check_limits(data)  # what is left out counts too
        value = jsontext.load_object(
            data,
            lambda at: ctx.report_as_written(
                "lone_surrogate_replaced", ctx.here(*at), "half of a surrogate pair became U+FFFD"
            ),
        )
        known = self._prune(value, ctx)
        try:
            return None if known is None else self._decode(jsontext.encode(known))
        except msgspec.ValidationError as error:
            raise _wrong_shape(str(error), ctx) from None


def _wrong_shape(text: str, ctx: Conversion) -> PayloadError:
    message, _, place = text.partition(" - at `$")
    steps = place.rstrip("`").replace("[...]", "").replace("[", ".").replace("]", "").split(".")[1:]
    path = ctx.here(*(int(step) if step.isdecimal() else step for step in steps))
    return PayloadError(message[0].lower() + message[1:], ctx.as_written(path))
