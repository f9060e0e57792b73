"""What a format's writers take: what a model generated, and how a reply is cut into a stream."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wireproof.core.payload import Json


class Usage(NamedTuple):
    """No count includes another."""

    fresh: int
    answer: int
    cache_read: int = 0
    cache_write: int = 0
    reasoning: int = 0
    lists_zeros: bool = False  # the last three are written although they are zero

    @property
    def input(self) -> int:
        return self.fresh + self.cache_read + self.cache_write

    @property
    def output(self) -> int:
        return self.answer + self.reasoning

    @property
    def total(self) -> int:
        return self.input + self.output

    @property
    def is_itemized(self) -> bool:
        return bool(self.lists_zeros or self.cache_read or self.cache_write or self.reasoning)


class ToolCall(NamedTuple):
    id: str | None  # without one, the format makes one up if it needs one
    name: str
    arguments: Json
    namespace: str | None = None
    text: str | None = None  # a custom tool's input, in place of arguments


@dataclass(kw_only=True)
class Generation:
    """One reply of a model's, in no format yet."""

    model: str
    created: int
    new_id: Callable[[str], str]  # from a prefix
    texts: list[str]
    calls: list[ToolCall]
    usage: Usage
    thoughts: list[str] | None = None  # None where the model did not reason; empty where it does not show how
    signature: str | None = None
    dump: Callable[[object], str] = json.dumps  # for arguments that the format holds as text
    request: Json = field(default_factory=dict)  # for a format that repeats its settings


def whole(text: str) -> list[str]:
    return [text] if text else []


def words(text: str) -> list[str]:
    return re.findall(r"\s*\S+|\s+", text)


def in_sequence(runs: Sequence[list[Json]]) -> list[Json]:
    return [event for run in runs for event in run]


@dataclass(frozen=True)
class Chunking:
    """The choices that a provider has in streaming one reply. None changes what the stream says."""

    split: Callable[[str], list[str]] = whole  # a text into its deltas
    dump: Callable[[object], str] = json.dumps  # for arguments that the reply holds parsed
    joins: Callable[[], bool] = lambda: False  # asked wherever two neighbours could share an event
    order: Callable[[Sequence[list[Json]]], list[Json]] = in_sequence  # merges the events of parallel calls
    options: frozenset[str] = frozenset()  # of the format's `stream_options`

    def fragments(self, arguments: object) -> list[str]:
        """Arguments that were cut off are a text, which is encoded already."""
        return self.split(arguments if isinstance(arguments, str) else self.dump(arguments))


BY_WORD = Chunking(split=words)
FEWEST_EVENTS = Chunking(joins=lambda: True)
