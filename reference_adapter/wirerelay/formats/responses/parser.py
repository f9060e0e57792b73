"""Parses payloads whose items and events are not tagged unions."""

from collections.abc import Callable, Container
from functools import cached_property
from typing import Any, TypeVar

from wirerelay.canonical.job import Job
from wirerelay.formats.responses.client_tools import as_functions
from wirerelay.formats.responses.wire_items import Item
from wirerelay.wire.parser import Parser

T = TypeVar("T")


class ItemParser(Parser[T]):
    """Of an item or event of an unknown kind only the `type` is kept, for the decoder to report it whole."""

    def __init__(self, type: Any, event_types: Container[str] | None = None) -> None:
        super().__init__(type)
        self._event_types = event_types

    @cached_property
    def _prune(self) -> Callable[[Any, Job], Any]:
        from wirerelay.wire.pruning import Pruner  # loaded late, as in the base class

        prune = Pruner(self.type, None).prune
        return lambda payload, job: prune(self._empty_unknown(_plain_request(payload, job)), job)

    def _empty_unknown(self, payload: Any) -> Any:
        if self._event_types is not None:
            _empty_if_unknown(payload, self._event_types)
        _empty_if_unknown(payload.get("item"), Item.TYPES)
        response = payload.get("response")
        holder = response if isinstance(response, dict) else payload
        for items in (holder.get("input"), holder.get("output")):
            for item in items if isinstance(items, list) else ():
                _empty_if_unknown(item, Item.TYPES)
        return payload


def _plain_request(payload: Any, job: Job) -> Any:
    if "input" not in payload or "output" in payload or job.source == job.target:
        return payload
    as_functions(payload, job)
    for index, item in enumerate(payload["input"] if isinstance(payload["input"], list) else ()):
        if isinstance(item, dict) and item.get("type") == "agent_message" and item.get("content"):
            job.report_as_written(
                "field_omitted", ("input", index), "another agent's words arrive as the user's"
            )
            payload["input"][index] = {"role": "user", "content": item["content"]}
    return payload


def _empty_if_unknown(value: Any, known: Container[str]) -> None:
    kind = value.get("type") if isinstance(value, dict) else None
    if isinstance(kind, str) and kind not in known:
        value.clear()
        value["type"] = kind
