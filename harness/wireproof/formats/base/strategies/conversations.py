"""The course of a conversation: who speaks, which tools are called, and how the calls are answered."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

from wireproof.core.payload import Json
from wireproof.formats.base.strategies.values import (
    Media,
    booleans,
    labels,
    mostly,
    objects,
    one_of,
    prompts,
    sometimes,
    texts,
)


class Conversation(NamedTuple):
    """Two request bodies, and a model that takes both."""

    first: dict[str, Any]
    later: dict[str, Any]
    model: str


class Call(NamedTuple):
    id: str
    name: str
    arguments: Json


Part = str | Media


@dataclass
class Turn:
    """What the model wrote, if it has spoken yet, and what the client sends after that."""

    texts: list[str]
    calls: list[Call]
    answered: list[Call]  # the same calls, in the order of their results
    prompt: list[Part]


def tool_names(draw: DrawFn, names: Sequence[str]) -> list[str]:
    if not draw(mostly):
        return []
    return draw(st.lists(st.sampled_from(names), min_size=1, max_size=3, unique=True))


def named(draw: DrawFn, name: str) -> Json:
    return {"name": name} | ({"description": draw(labels)} if draw(booleans) else {})


def turns(
    draw: DrawFn, call_ids: Sequence[str], tools: Sequence[str], media: SearchStrategy[Media]
) -> list[Turn]:
    contents = st.lists(prompts | texts | media, min_size=1, max_size=3)
    course = [Turn([], [], [], draw(contents))]
    numbers = count(1)
    while len(course) < 4 and draw(mostly):
        calls: list[Call] = []
        while tools and len(calls) < 3 and draw(booleans if calls else mostly):
            call_id = one_of(draw, *call_ids).format(next(numbers))
            calls.append(Call(call_id, one_of(draw, *tools), draw(objects)))
        written = draw(st.lists(texts, min_size=0 if calls else 1, max_size=2))
        answered = calls[::-1] if len(calls) > 1 and draw(sometimes) else calls
        course.append(Turn(written, calls, answered, draw(contents) if not calls or draw(sometimes) else []))
    return course


def grown(
    draw: DrawFn, written: Sequence[list[Json]], body: Callable[[list[Json]], Json], model: str
) -> Conversation:
    """`written` holds each turn's items, and `body` makes a request of items."""
    kept = max(1, len(written) - one_of(draw, 1, 2))
    first, later = (body([item for turn in some for item in turn]) for some in (written[:kept], written))
    return Conversation(deepcopy(first), deepcopy(later), model)
