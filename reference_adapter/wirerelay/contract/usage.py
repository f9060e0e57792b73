"""What a reply cost. A count that the provider did not give is None, never 0."""

from msgspec import Struct, structs

from wirerelay.formats.registry import codec_of
from wirerelay.model import reply
from wirerelay.model.names import Format, Json


class Usage(Struct, frozen=True):
    """`input` includes the cache's reads and writes, and `output` includes `reasoning`."""

    input: int | None
    output: int | None
    reasoning: int
    cache_read: int
    cache_write_5m: int
    cache_write_1h: int
    raw: Json | None  # the provider's own object
    format: Format | None

    @property
    def cache_write(self) -> int:
        return self.cache_write_5m + self.cache_write_1h

    @property
    def total(self) -> int | None:
        return add(self.input, self.output)


def add(first: int | None, second: int | None) -> int | None:
    return None if first is None or second is None else first + second


def as_stated(usage: reply.Usage | None, format: Format, *, is_final: bool = True) -> Usage | None:
    """`is_final` is false where a stream broke off, so that its count of the output is only a start."""
    if usage is None:
        return None
    raw, fields = usage.raw or {}, codec_of(format).native.usage_fields
    has_input, has_output, has_total = (
        any(type(raw.get(name)) is int and raw[name] >= 0 for name in names) for names in fields
    )
    # Google leaves out a count of 0, which the total then shows.
    adds_up = has_input and has_total and usage.total in (raw.get(name) for name in fields.total)
    known: Json = {
        "input": usage.input if has_input else None,
        "output": usage.output if is_final and (has_output or adds_up) else None,
    }
    return Usage(**structs.asdict(usage) | known)
