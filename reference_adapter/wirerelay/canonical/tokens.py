"""The log probabilities of an answer's tokens."""

from msgspec import Struct

from wirerelay.canonical.paths import Path


class Token(Struct, gc=False, rename={"text": "token", "utf8": "bytes", "rivals": "top_logprobs"}):
    """Its fields are read and written under OpenAI's names. `utf8` differs from `text` for part of a character."""

    text: str
    logprob: float
    utf8: list[int] | None = None
    rivals: "list[Token] | None" = None  # the likeliest tokens at its place


class Tokens(Struct):
    at: Path
    chosen: list[Token]
