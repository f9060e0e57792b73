"""Parses payloads whose items and events are not tagged unions."""

from codecs import BOM_UTF8
from collections.abc import Callable, Container
from functools import cached_property
from typing import Any, TypeVar

from msgspec import DecodeError

from wirerelay.conversion import Conversion
from wirerelay.formats.responses.client_tools import ITEM_TYPES, as_functions
from wirerelay.formats.responses.wire import Item, Request
from wirerelay.wire.parser import Parser

T = TypeVar("T")


class ItemParser(Parser[T]):
    """Of an item or event of an unknown kind only the `type` is kept, for the decoder to report it whole."""

    def __init__(self, type: Any, event_types: Container[str] | None = None) -> None:
        super().__init__(type)
        self._event_types = event_types

    @cached_property
    def _prune(self) -> Callable[[Any, Conversion], Any]:
        from wirerelay.wire.pruning import Pruner  # loaded late, as in the base class

        prune = Pruner(self.type, None).prune
        return lambda payload, ctx: prune(self._prepare(payload, ctx), ctx)

    def _is_rewritten(self, name: str, items: list[Any]) -> bool:
        return name in ("input", "output") and not {item.type or "message" for item in items} <= Item.TYPES

    def _prepare(self, payload: Any, ctx: Conversion) -> Any:
        if self._event_types is not None:
            _empty_if_unknown(payload, self._event_types)
        _empty_if_unknown(payload.get("item"), Item.TYPES)
        response = payload.get("response")
        holder = response if isinstance(response, dict) else payload
        for items in (holder.get("input"), holder.get("output")):
            for item in items if isinstance(items, list) else ():
                _empty_if_unknown(item, Item.TYPES)
        return payload


class RequestParser(ItemParser[Request]):
    """The calls of OpenAI's client tools become those of functions, which takes the slow road."""

    def parse(self, data: bytes, ctx: Conversion) -> Request:
        try:
            request = self._decode(data)
            if type(request.input) is not list or ITEM_TYPES.isdisjoint(
                [item.type for item in request.input]
            ):
                return request
        except (DecodeError, UnicodeDecodeError):
            pass
        return self._parse_known(data.removeprefix(BOM_UTF8), ctx) or Request()

    def _prepare(self, payload: Any, ctx: Conversion) -> Any:
        if ctx.source != ctx.target:
            as_functions(payload, ctx)
        return super()._prepare(payload, ctx)


def _empty_if_unknown(value: Any, known: Container[str]) -> None:
    kind = value.get("type") if isinstance(value, dict) else None
    if isinstance(kind, str) and kind not in known:
        value.clear()
        value["type"] = kind
