"""What a model says in one reply, and what that costs."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.formats.registry import Format
from wireproof.strategies import values
from wireproof.strategies.asking.outline import Call
from wireproof.strategies.spelling import CALL_IDS
from wireproof.strategies.values import booleans, one_of, sometimes

CREATED = 1790000000
CITED = {"url": "https://example.com/page", "title": "A page"}


class Reply(NamedTuple):
    """A response body, and the data of the events that fold to it."""

    response: dict[str, Any]
    stream: list[Any]


class Usage(NamedTuple):
    """No count includes another."""

    fresh: int
    cache_read: int
    cache_write: int
    answer: int
    reasoning: int

    @property
    def input(self) -> int:
        return self.fresh + self.cache_read + self.cache_write

    @property
    def output(self) -> int:
        return self.answer + self.reasoning


@dataclass
class Answer:
    thoughts: list[str] | None  # None where the model did not reason; empty where it does not show how
    texts: list[str]
    calls: list[Call]
    usage: Usage


def answer(draw: DrawFn, format: Format, tools: Sequence[str], *, ends_early: bool) -> Answer:
    """Only a reply that ends early may be empty, and it makes no call."""
    thoughts = draw(st.lists(values.texts, max_size=2)) if draw(sometimes) else None
    calls: list[Call] = []
    while tools and not ends_early and len(calls) < 3 and draw(booleans):
        call_id = one_of(draw, *CALL_IDS[format]).format(len(calls) + 1)
        calls.append(Call(call_id, one_of(draw, *tools), draw(values.objects)))
    texts = draw(st.lists(values.any_texts, min_size=0 if calls or ends_early else 1, max_size=2))
    fresh, cache_read, cache_write = (
        one_of(draw, 10, 1, 120_000),
        one_of(draw, 0, 2048),
        one_of(draw, 0, 0, 300),
    )
    usage = Usage(fresh, cache_read, cache_write, one_of(draw, 5, 4096), 0 if thoughts is None else 64)
    return Answer(thoughts, texts, calls, usage)


def cited_span(draw: DrawFn, text: str) -> tuple[int, int] | None:
    """In characters."""
    if not text.strip() or not draw(values.rarely):
        return None
    return draw(st.integers(0, len(text.rstrip()) - 1)), len(text)


def cut_short(draw: DrawFn, arguments: str) -> str:
    """As the output limit leaves them."""
    return arguments[: draw(st.integers(1, min(len(arguments) - 1, 99)))]


def in_bytes(text: str, span: tuple[int, int]) -> tuple[int, int]:
    return len(text[: span[0]].encode()), len(text[: span[1]].encode())


def interleaved(draw: DrawFn, runs: Sequence[list[Json]]) -> list[Json]:
    """The runs start in order, and each keeps its own."""
    if len(runs) < 2 or not draw(sometimes):
        return [event for run in runs for event in run]
    merged, waiting = [run[0] for run in runs], [run[1:] for run in runs]
    while waiting := [run for run in waiting if run]:
        merged.append(one_of(draw, *waiting).pop(0))
    return merged


def reply(response: Json, stream: list[Any]) -> Reply:
    """A copy that shares no object, so that a test may change it."""
    return Reply(*json.loads(json.dumps([response, stream])))
