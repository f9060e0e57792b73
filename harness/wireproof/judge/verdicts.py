"""Verdicts on one conversion, and grades on many."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

from wireproof.core.findings import Finding

Verdict = Literal["crashed", "invalid", "silent", "avoidable", "declared", "faithful"]
Grade = Literal["good", "fair", "discouraged"]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)  # worst first
HOLDING: frozenset[Verdict] = frozenset({"declared", "faithful"})

GOOD_SHARE = 0.95
FAIR_CORE_SHARE = 0.85


class Judgement(Struct, frozen=True):
    verdict: Verdict
    findings: list[Finding] = []
    diagnostics_true: int = 0  # those that name something that did not arrive as it was
    diagnostics_total: int = 0

    @property
    def holds(self) -> bool:
        return self.verdict in HOLDING


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=VERDICTS.index, default="faithful")


def grade(core_held: int, core_total: int, held: int, total: int) -> Grade:
    """Where nothing is core, as in recorded traffic, every result counts as core."""
    if not core_total:
        core_held, core_total = held, total
    if total and core_held == core_total and held >= GOOD_SHARE * total:
        return "good"
    return "fair" if total and core_held >= FAIR_CORE_SHARE * core_total else "discouraged"
