"""The canonical stream. A format's reader tells a `Sink` what arrives, and a `Writer` receives, in this order:

    begin (open (delta | cite | tokens)* close | whole | cite | tokens)* end

Parts never overlap and deltas are never empty. `fail` may come in place of any call, the first too, and
nothing follows it. A writer keeps no text, unless its format repeats it or takes it only whole.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, Protocol

from wirerelay.conversion import StreamConversion
from wirerelay.model.names import Path
from wirerelay.model.parts import Citation, Media, Signature, Step, Text, Thought, ToolCall
from wirerelay.model.reply import Failure, Reply, Stop, Tokens, Usage

Streamed = Text | Thought | ToolCall


class Sink(Protocol):
    """A reader calls these in any order that the provider's events suggest."""

    head: Reply  # without candidates
    final_stop: Stop | None
    failure: Failure | None
    before_end: Callable[[], None] | None  # sends what a reader still holds when the stream ends

    def begin(self, id: str | None, model: str | None, created: int | None = None) -> None:
        """Call `usage` first if the event has any. Without this call, the first part begins the reply."""

    def text(self, text: str) -> None: ...
    def refusal(self, text: str) -> None: ...
    def thought(self, text: str) -> None: ...
    def sign_thought(self, signature: Signature) -> None:
        """Ends the open thought, or is a thought without text."""

    def sign_text(self, signature: Signature) -> None:
        """A signature on the text or media that has just been sent."""

    def end_part(self) -> None:
        """Ends the open text or thought, so that the next delta begins another."""

    def call(self, key: Hashable, call: ToolCall, *, is_named: bool = True) -> None:
        """`key` is whatever later events name the call by. It may have no id, and its first arguments.

        Unless it `is_named` for good, it stays `unwritten` until it has a name and arguments, or ends.
        """

    def unwritten(self, key: Hashable) -> ToolCall | None:
        """The call, while a reader can still change its id, name and signature."""

    def arguments(self, key: Hashable, text: str) -> None: ...
    def end_call(self, key: Hashable) -> None: ...
    def whole(self, part: Media | Step) -> None: ...
    def cite(self, citation: Citation) -> None: ...
    def tokens(self, tokens: Tokens | None) -> None: ...
    def usage(self, usage: Usage, at: Path = ()) -> None: ...
    def stop(self, stop: Stop, failure: Failure | None = None) -> None:
        """The last one counts. `completed` after a call is taken to mean `awaiting_tools`.

        `failure` fails the whole stream, unless the reply turns out to have further candidates.
        """

    def fail(self, failure: Failure) -> None:
        """Ends the client's stream at once."""

    def candidate(self, index: int, at: Path) -> "Sink":
        """The sink of a further candidate, which has this index and stands at `at`."""


class Reader(Protocol):
    def read(self, event: Any) -> None:
        """Tells the sink what one parsed event says. Raises `PayloadError`."""


class Writer(ABC):
    def __init__(self, ctx: StreamConversion) -> None:
        self.ctx = ctx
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
        self.ctx.report("field_omitted", tokens.at, f"{self.ctx.target} has no log probabilities here")

    def further_candidate(self, index: int) -> "Writer | None":
        """A writer for another candidate, which shares `out`, if the format has several.

        It gets `begin`, parts and `end` like the first, with no usage, and ends before the first does.
        """
        return None


class Discard(Writer):
    """For what is read only for its usage and stop state, or has no place in the target."""

    def _ignore(self, *_: object) -> None:
        pass

    begin = open = delta = close = whole = cite = tokens = end = fail = _ignore  # type: ignore[assignment]
