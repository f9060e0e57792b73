"""Formats size reasoning by an effort or by a budget. This is the rate of exchange."""

from collections.abc import Sequence

from wirerelay.canonical.names import EFFORTS, Effort

BUDGETS: dict[Effort, int] = {
    "minimal": 1024,
    "low": 2048,
    "medium": 8192,
    "high": 16384,
    "xhigh": 24576,
    "max": 32768,
}


def effort_for(budget: int) -> Effort:
    """The greatest effort that the budget pays for, from low to high: the efforts that every model has."""
    return "high" if budget >= BUDGETS["high"] else "medium" if budget >= BUDGETS["medium"] else "low"


def nearest_effort(effort: Effort, offered: Sequence[Effort]) -> Effort:
    """Of two that are equally near, the lesser. An empty offer leaves the effort as it is."""
    rank = EFFORTS.index(effort)
    return min(offered, key=lambda other: abs(EFFORTS.index(other) - rank), default=effort)
