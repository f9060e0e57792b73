"""Runs as the pages see them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, get_args

from wireproof.errors import SetupError
from wireproof.profiles.clients import CLIENT_FORMATS
from wireproof.report.faults import Fault, faults
from wireproof.report.figures import Figures, across_formats, contract_results, figures, graded, grouped
from wireproof.report.summary import adapter_title, pairs_by_formats
from wireproof.results import Diagnostic, Grade, Result, Run


class Entry:
    """One adapter's run."""

    def __init__(self, name: str, run: Run) -> None:
        self.name, self.run = name, run
        self.graded = graded(run)
        self.contract = contract_results(run)
        self.pairs = pairs_by_formats(run)
        self.by_pair = grouped(run.results, lambda result: (result.client, result.provider))

    def in_pair(self, client: str, provider: str) -> list[Result]:
        """The results that count towards the pair's score."""
        return [r for r in self.by_pair.get((client, provider), []) if self.run.cases[r.case].graded]

    def grade(self, client: str, provider: str) -> Grade | None:
        pair = self.pairs.get((client, provider))
        return pair.grade if pair else None

    def tagged(self, tag: str) -> list[Result]:
        return [
            result
            for result in self.graded
            if tag in self.run.cases[result.case].tags and CLIENT_FORMATS.get(tag) in (None, result.client)
        ]

    def core(self, results: Iterable[Result]) -> list[Result]:
        return [result for result in results if self.run.cases[result.case].tier == "core"]

    def by_feature(self, results: Iterable[Result]) -> dict[str, list[Result]]:
        return dict(sorted(grouped(results, lambda result: self.run.cases[result.case].feature).items()))


class Standing(NamedTuple):
    """How an adapter does on some of its results."""

    entry: Entry
    results: list[Result]
    whole: Figures
    across: Figures  # of the pairs of two formats
    core: Figures
    faults: list[Fault]
    rank: int | None = None


def entries(runs: Sequence[Run]) -> list[Entry]:
    """Two versions of one adapter are told apart by their versions."""
    repeats = Counter(run.adapter for run in runs)
    names = [adapter_title(run) if repeats[run.adapter] > 1 else run.adapter for run in runs]
    for name, count in Counter(names).items():
        if count > 1:
            raise SetupError(
                f"{count} results files are of {name!r}: give one, or change `adapter` in the others"
            )
    return sorted(map(Entry, names, runs), key=lambda entry: entry.name)


def standing(entry: Entry, results: list[Result]) -> Standing:
    parts = (results, across_formats(results), entry.core(results))
    whole, across, core = map(figures, parts)
    return Standing(entry, results, whole, across, core, faults(entry.run, results))


def standings(
    adapters: Sequence[Entry],
    choose: Callable[[Entry], list[Result]],
    grade: Callable[[Entry], Grade | None] = lambda _: None,
) -> list[Standing]:
    """By grade, score across formats and overall score. Equals share a rank, and those with none come last.

    The reference has none. Nor has an incomplete run, or a partial run beside a whole one:
    it may lack the hard cases.
    """
    any_whole = any(entry.run.provenance.whole for entry in adapters)

    def competes(row: Standing) -> bool:
        made = row.entry.run.provenance
        return not made.reference and row.entry.run.complete and (made.whole or not any_whole)

    def merit(row: Standing) -> tuple[int, float, float]:
        place = (*get_args(Grade), None).index(grade(row.entry))
        return place, -(row.across.score or 0), -(row.whole.score or 0)

    rows = sorted((row for e in adapters if (row := standing(e, choose(e))).whole.scored), key=merit)
    ranked = [row for row in rows if competes(row)]
    merits = [merit(row) for row in ranked]
    unranked = [row for row in rows if not competes(row)]
    return [row._replace(rank=merits.index(merit(row)) + 1) for row in ranked] + unranked


def out_of_reach(results: Iterable[Result]) -> dict[tuple[str, str], list[str]]:
    """The cases for each direction and kind of fact that cannot be carried."""
    cases: dict[tuple[str, str], set[str]] = {}
    for result in results:
        for kind in result.unsayable:
            cases.setdefault(("request" if result.phase == "request" else "reply", kind), set()).add(
                result.case
            )
    order = sorted(cases, key=lambda key: (key[0] != "request", key[1]))
    return {key: sorted(cases[key]) for key in order}


def diagnostic_counts(results: Iterable[Result]) -> list[tuple[Diagnostic, int]]:
    """By code, or by words where there is no code. Each comes with its fullest example."""
    groups: dict[str, list[Diagnostic]] = {}
    for result in results:
        for said in result.diagnostics:
            groups.setdefault(said.code or said.message or said.path, []).append(said)
    counts = [(max(group, key=lambda said: bool(said.message)), len(group)) for group in groups.values()]
    return sorted(counts, key=lambda counted: -counted[1])
