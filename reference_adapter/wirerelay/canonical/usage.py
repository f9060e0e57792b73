"""What a reply cost."""

from typing import Any

from msgspec import Struct

from wirerelay.canonical.names import Format, Json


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
