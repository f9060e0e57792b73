"""A reply, its usage and its failure, in no format."""

from typing import Any, Literal

from msgspec import Struct

from wirerelay.model.names import Format, Json, Path
from wirerelay.model.parts import Part

StopState = Literal["completed", "refused", "truncated", "awaiting_tools", "paused", "failed", "unknown"]


class Usage(Struct, frozen=True):
    """`input` includes the cache's reads and writes, and `output` includes `reasoning`.

    A cache write of unstated lifetime counts under five minutes. `raw` is the provider's own usage object,
    in its `format`, for billing.
    """

    input: int = 0
    output: int = 0
    reasoning: int = 0
    cache_read: int = 0
    cache_write_5m: int = 0
    cache_write_1h: int = 0
    raw: Json | None = None
    format: Format | None = None

    @property
    def cache_write(self) -> int:
        return self.cache_write_5m + self.cache_write_1h

    @property
    def total(self) -> int:
        return self.input + self.output

    def merge(self, later: "Usage") -> "Usage":
        """Later counts win, except that a later zero keeps what was there."""
        return Usage(
            later.input or self.input,
            later.output or self.output,
            later.reasoning or self.reasoning,
            later.cache_read or self.cache_read,
            later.cache_write_5m or self.cache_write_5m,
            later.cache_write_1h or self.cache_write_1h,
            merge_raw(self.raw, later.raw) if self.raw and later.raw else later.raw or self.raw,
            later.format or self.format,
        )


def merge_raw(earlier: Json, later: Json) -> Json:
    """The same rule, on a provider's own usage objects."""
    merged = dict(earlier)
    for name, value in later.items():
        before = merged.get(name)
        if isinstance(before, dict) and isinstance(value, dict):
            merged[name] = merge_raw(before, value)
        elif value or before is None:
            merged[name] = value
    return merged


def count(raw: Any, name: str) -> int:
    """One count of a provider's usage object. Anything but a whole number counts as none."""
    value = raw.get(name) if type(raw) is dict else None
    return value if type(value) is int and value > 0 else 0


class Token(Struct, gc=False, rename={"text": "token", "utf8": "bytes", "alternatives": "top_logprobs"}):
    """Its fields are read and written under OpenAI's names. `utf8` differs from `text` for part of a character."""

    text: str
    logprob: float
    utf8: list[int] | None = None
    alternatives: "list[Token] | None" = None  # the likeliest tokens at its place


class Tokens(Struct):
    at: Path
    chosen: list[Token]
    further_at: list[Path] = []  # where the lists of later texts stood


class Stop(Struct, frozen=True):
    """How a reply ended. `raw` is the provider's own word for it."""

    state: StopState
    raw: str | None = None
    at: Path = ()
    sequence: str | None = None  # the stop sequence that matched
    sequence_at: Path = ()


class Failure(Struct, frozen=True):
    """`status` is the HTTP status, or for a failure inside a stream or a 200, the one that its type implies."""

    status: int
    message: str
    code: str | None = None  # the provider's own
    overflow: bool = False  # the prompt is longer than the model's context
    at: Path = ()
    forgotten: bool = False  # the request goes on from turns that nobody here holds
    param: str | None = None  # the field at fault, which only a client of the provider's format knows


class Candidate(Struct):
    """One of the answers that a reply holds."""

    at: Path
    parts: list[Part]
    stop: Stop
    tokens: Tokens | None = None


class Reply(Struct):
    """Encoders get an `id`, a `model`, and at least one answer."""

    id: str
    model: str
    created: int  # Unix time, or 0 where the provider gives none
    candidates: list[Candidate]
    usage: Usage | None = None
    usage_at: Path = ()
    failure: Failure | None = None  # why a `failed` reply failed
