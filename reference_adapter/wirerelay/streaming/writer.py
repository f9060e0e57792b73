"""The canonical stream, as the calls that a format's writer receives.

    begin (open (delta | cite | tokens)* close | whole | cite | tokens)* end

Parts never overlap and deltas are never empty. `fail` may come in place of any call, the first too, and
nothing follows it. A writer keeps no text, unless its format repeats it or takes it only whole.
"""

from abc import ABC, abstractmethod

from wirerelay.canonical.job import StreamJob
from wirerelay.canonical.parts import (
    Call,
    Citation,
    Media,
    Step,
    Text,
    Thought,
)
from wirerelay.canonical.reply import Failure, Reply, Stop
from wirerelay.canonical.tokens import Tokens
from wirerelay.canonical.usage import Usage

Streamed = Text | Thought | Call


class Writer(ABC):
    def __init__(self, job: StreamJob) -> None:
        self.job = job
        self.out: list[bytes] = []  # framed events. The stream empties this list after each piece

    @abstractmethod
    def begin(self, reply: Reply) -> None:
        """`reply` has no answers yet, and as much usage as is known."""

    @abstractmethod
    def open(self, part: Streamed) -> None:
        """Its text or arguments are empty, and follow as deltas. A call's add up to something."""

    @abstractmethod
    def delta(self, text: str) -> None:
        """More of the open part. This is the hot path."""

    @abstractmethod
    def close(self, part: Streamed) -> None:
        """A thought now has its signature, and a call all its arguments. Texts stay empty."""

    @abstractmethod
    def whole(self, part: Media | Step) -> None: ...

    @abstractmethod
    def cite(self, citation: Citation) -> None:
        """It comes after the text that it supports, and may come after that text has closed."""

    @abstractmethod
    def end(self, stop: Stop, usage: Usage | None) -> None: ...

    @abstractmethod
    def fail(self, failure: Failure) -> None:
        """Write the format's error event, and nothing that reads as a finish."""

    def tokens(self, tokens: Tokens) -> None:
        """They come after the deltas that they are of."""
        self.job.report("field_omitted", tokens.at, f"{self.job.target} has no log probabilities here")

    def further_answer(self, index: int) -> "Writer | None":
        """A writer for another candidate, which shares `out`, if the format has several.

        It gets `begin`, parts and `end` like the first, with no usage, and ends before the first does.
        """
        return None


class Discard(Writer):
    """For what is read only for its usage and stop state, or has no place in the target."""

    def _ignore(self, *_: object) -> None:
        pass

    begin = open = delta = close = whole = cite = tokens = end = fail = _ignore  # type: ignore[assignment]
