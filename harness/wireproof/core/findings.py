"""Rules, and what is found when one is broken."""

import re
from typing import Literal, get_args

from msgspec import Struct

from wireproof.core import paths
from wireproof.core.phases import Phase

# `must` decides a verdict and `should` is only shown. A `note` is shown on request.
Level = Literal["must", "should", "note"]

# What a fault does to the user, worst first. docs/harm.md defines each.
Harm = Literal["breaks", "corrupts", "degrades", "miscounts", "cosmetic"]
HARMS: tuple[Harm, ...] = get_args(Harm)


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
    value: str | None = None  # a digest of the wrong value, which tells two faults at one place apart
    step: str | None = None  # set if it was found in another step than that of the result's evidence
    phase: Phase | None = None  # set where it is not the result's, as for the request of a second turn
    subject: str | None = None  # in plain words, what tells apart the bugs that break one rule
    unavoidable: bool = False  # the target has no place for it, so that a diagnostic would have held
    bug: str | None = None  # in a results file, the id of the bug that it belongs to
    harm: Harm | None = None  # set on a `must` finding
    variation: str | None = None  # the smallest that shows it, if the plain payload does not
    extended: bool = False  # only some servers or clients send that variation, so it is no core failure

    @property
    def place(self) -> str:
        """The rule and the path. Positions in the output move with any change of the adapter's."""
        path = re.sub(r"\[\d+\]", "[*]", self.path) if self.side == "output" else self.path
        return " ".join(f"{self.rule} {path}".split())

    @property
    def fingerprint(self) -> str:
        """Names it in a baseline, whatever the wording of its message."""
        if self.variation:  # its paths and values are the variation's, and no part of the case
            return f"{self.verdict} {self.rule} with {self.variation}"
        return f"{self.verdict} {self.place}" + (f" #{self.value}" if self.value else "")


Fate = Literal["lost", "adapted", "kept"]
FATES: tuple[Fate, ...] = get_args(Fate)


class Feature(Struct, frozen=True, order=True, array_like=True, omit_defaults=True):
    """What became of one thing that a payload says."""

    name: str  # in ordinary words
    fate: Fate
    code: str = ""  # of the diagnostic that declares it
    note: str = ""
    minor: bool = False  # of a loss or a change: the answer does not depend on it


class Rule(Struct, frozen=True):
    id: str
    level: Level
    summary: str
    evidence: str

    def at(self, path: paths.Path, message: str | None = None) -> Finding:
        return Finding(self.id, self.level, paths.show(path), message or self.summary)


def without_format(rule: str) -> str:
    """Formats give one mistake one name, as in `chat.call-unanswered` and `messages.call-unanswered`."""
    return rule.partition(".")[2]
