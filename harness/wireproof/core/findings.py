"""Rules, and what is found when one is broken."""

from typing import Literal

from msgspec import Struct

from wireproof.core import paths

# `must` decides a verdict and `should` is only shown. A `note` is shown on request.
Level = Literal["must", "should", "note"]


class Finding(Struct, frozen=True, omit_defaults=True):
    """One thing that is wrong with a payload, or that differs between a source and its conversion."""

    rule: str
    level: Level
    path: str
    message: str
    side: Literal["source", "output"] | None = None  # in a comparison, the payload that `path` is in
    counterpart: str | None = None  # the matching path in the other payload
    declared: bool = False  # one of the adapter's diagnostics names it
    verdict: str | None = None  # in a comparison, the verdict that a `must` finding alone would give
    value: str | None = None  # a digest of the wrong value, where that is the same in every run


class Rule(Struct, frozen=True):
    id: str
    level: Level
    summary: str
    evidence: str

    def at(self, path: paths.Path, message: str | None = None) -> Finding:
        return Finding(self.id, self.level, paths.show(path), message or self.summary)
