"""Figures over a run, or over any part of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from wireproof.results import CONTRACT, Pair, Result, Run

Key = TypeVar("Key")
Item = TypeVar("Item")


@dataclass(frozen=True)
class Figures:
    held: int
    scored: int
    cost: float
    unsupported: int
    diagnostics_true: int
    diagnostics_total: int

    @property
    def failed(self) -> int:
        return self.scored - self.held

    @property
    def score(self) -> float | None:
        return _share(self.scored - self.cost, self.scored)

    @property
    def coverage(self) -> float | None:
        return _share(self.scored, self.scored + self.unsupported)

    @property
    def precision(self) -> float | None:
        return _share(self.diagnostics_true, self.diagnostics_total)


def figures(results: Iterable[Result]) -> Figures:
    results = list(results)
    return Figures(
        held=sum(result.holds for result in results),
        scored=sum(result.holds or result.fails for result in results),
        cost=sum(result.cost for result in results),
        unsupported=sum(result.verdict == "unsupported" for result in results),
        diagnostics_true=sum(result.diagnostics_true for result in results),
        diagnostics_total=sum(result.diagnostics_total for result in results),
    )


def graded(run: Run) -> list[Result]:
    """The results that count towards the pairs' scores."""
    return [result for result in run.results if result.client != CONTRACT and run.cases[result.case].graded]


def across_formats(results: Iterable[Result]) -> list[Result]:
    """Within one format, an adapter earns its score by passing bytes on."""
    return [result for result in results if result.client != result.provider]


class Translation(NamedTuple):
    """What a headline or a badge says of a run: its pairs of two formats, and the figures over them."""

    pairs: list[Pair]
    figures: Figures


def translation(run: Run) -> Translation:
    pairs = [pair for pair in run.pairs if pair.grade and pair.client != pair.provider]
    names = {f"{pair.client}:{pair.provider}" for pair in pairs}
    return Translation(pairs, figures(result for result in graded(run) if result.pair in names))


def contract_results(run: Run) -> list[Result]:
    """Empty if the adapter offers no part of the contract."""
    results = [result for result in run.results if result.client == CONTRACT]
    return results if any(result.verdict != "unsupported" for result in results) else []


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: defaultdict[Key, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def _share(part: float, whole: int) -> float | None:
    return part / whole if whole else None
