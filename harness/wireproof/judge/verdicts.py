"""Verdicts on one conversion."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

from wireproof.core.findings import Feature, Finding

Verdict = Literal["crashed", "invalid", "silent", "avoidable", "declared", "faithful"]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)  # worst first
HOLDING: frozenset[Verdict] = frozenset({"declared", "faithful"})


class Judgement(Struct, frozen=True):
    verdict: Verdict
    findings: list[Finding] = []
    diagnostics_true: int = 0  # those that name something that did not arrive as it was
    diagnostics_total: int = 0
    features: list[Feature] = []

    @property
    def holds(self) -> bool:
        return self.verdict in HOLDING


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=VERDICTS.index, default="faithful")
