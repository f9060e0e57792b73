"""A reply or a failure, in no format."""

from typing import Literal

from msgspec import Struct

from wirerelay.canonical.parts import Part
from wirerelay.canonical.paths import Path
from wirerelay.canonical.tokens import Tokens
from wirerelay.canonical.usage import Usage

StopState = Literal["completed", "refused", "truncated", "awaiting_tools", "paused", "failed", "unknown"]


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


class Answer(Struct):
    """One candidate."""

    at: Path
    parts: list[Part]
    stop: Stop
    tokens: Tokens | None = None


class Reply(Struct):
    """Encoders get an `id`, a `model`, and at least one answer."""

    id: str
    model: str
    created: int  # Unix time, or 0 where the provider gives none
    answers: list[Answer]
    usage: Usage | None = None
    usage_at: Path = ()
    failure: Failure | None = None  # why a `failed` reply failed
