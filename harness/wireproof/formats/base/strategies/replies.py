"""What a model generates in one reply, and how that is streamed."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.formats.base.strategies import values
from wireproof.formats.base.strategies.values import booleans, one_of, sometimes
from wireproof.formats.base.writing import Chunking, Generation, ToolCall, Usage, in_sequence

CITED = {"url": "https://example.com/page", "title": "A page"}


class Reply(NamedTuple):
    """A response body, and the data of the events that fold to it."""

    response: dict[str, Any]
    stream: list[Any]


def generation(
    draw: DrawFn, model: str, call_ids: Sequence[str], tools: Sequence[str], *, ends_early: bool
) -> Generation:
    """Only a reply that ends early may be empty, and it makes no call."""
    thoughts = draw(st.lists(values.texts, max_size=2)) if draw(sometimes) else None
    calls: list[ToolCall] = []
    while tools and not ends_early and len(calls) < 3 and draw(booleans):
        call_id = one_of(draw, *call_ids).format(len(calls) + 1)
        calls.append(ToolCall(call_id, one_of(draw, *tools), draw(values.objects)))
    texts = draw(st.lists(values.any_texts, min_size=0 if calls or ends_early else 1, max_size=2))
    tokens = (
        one_of(draw, 10, 1, 120_000),
        one_of(draw, 5, 4096),
        one_of(draw, 0, 2048),
        one_of(draw, 0, 0, 300),
    )
    numbers = count(1)
    return Generation(
        model=model,
        created=1790000000,
        new_id=lambda prefix: f"{prefix}{next(numbers)}",
        texts=texts,
        calls=calls,
        usage=Usage(*tokens, 0 if thoughts is None else 64, draw(booleans)),
        thoughts=thoughts,
        signature=None if thoughts is None else draw(values.signatures),
        dump=partial(values.json_text, draw),
    )


def streamed(
    draw: DrawFn, response: Json, unfold: Callable[[Json, Chunking], list[Any]], options: Sequence[str]
) -> Reply:
    """The two share no object, so that a test may change one."""
    chunking = Chunking(
        split=partial(values.deltas, draw),
        dump=partial(values.json_text, draw),
        joins=lambda: draw(sometimes),
        order=partial(_interleaved, draw),
        options=frozenset(option for option in options if draw(booleans)),
    )
    return Reply(*json.loads(json.dumps([response, unfold(response, chunking)])))


def citation(draw: DrawFn, text: str, *, in_bytes: bool = False) -> Json | None:
    """At times, a page as the source of the end of the text."""
    if not text.strip() or not draw(values.rarely):
        return None
    before = text[: draw(st.integers(0, len(text.rstrip()) - 1))]
    start, end = (len(part.encode() if in_bytes else part) for part in (before, text))
    return {**CITED, "start_index": start, "end_index": end}


def _interleaved(draw: DrawFn, runs: Sequence[list[Json]]) -> list[Json]:
    """The runs start in order, and each keeps its own."""
    if len(runs) < 2 or not draw(sometimes):
        return in_sequence(runs)
    merged, waiting = [run[0] for run in runs], [run[1:] for run in runs]
    while waiting := [run for run in waiting if run]:
        merged.append(one_of(draw, *waiting).pop(0))
    return merged
