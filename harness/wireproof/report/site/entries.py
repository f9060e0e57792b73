"""Runs as the pages see them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wireproof.errors import SetupError
from wireproof.profiles.clients import CLIENT_FORMATS
from wireproof.report.bugs import bugs_in
from wireproof.report.clients import client_runs
from wireproof.report.figures import across_formats, contract_results, graded, grouped, translation
from wireproof.report.summary import adapter_kind, adapter_title, pairs_by_formats
from wireproof.results import Bug, Diagnostic, Result, Run


class Entry:
    """One adapter's run."""

    def __init__(self, name: str, run: Run) -> None:
        self.name, self.run = name, run
        self.kind = adapter_kind(run)
        self.translation = translation(run)
        self.contract = contract_results(run)
        self.pairs = pairs_by_formats(run)
        self.bugs = {bug.id: bug for bug in run.bugs}
        self.by_pair = grouped(run.results, lambda result: (result.client, result.provider))
        self.client_runs = client_runs(run)
        self._graded = graded(run)

    def offers(self, client: str, provider: str) -> bool:
        return any(result.verdict != "unsupported" for result in self.by_pair.get((client, provider), ()))

    def in_pair(self, client: str, provider: str) -> list[Result]:
        """The results that count towards the pair's score."""
        return [r for r in self.by_pair.get((client, provider), []) if self.run.cases[r.case].graded]

    def tagged(self, tag: str) -> list[Result]:
        """Only what is translated. To pass a client's format on is no support for that client."""
        return [
            result
            for result in across_formats(self._graded)
            if tag in self.run.cases[result.case].tags and CLIENT_FORMATS.get(tag) in (None, result.client)
        ]

    def failures(self, results: Sequence[Result]) -> list[tuple[Bug, list[Result]]]:
        """Worst bug first. A result is listed under each of its bugs."""
        shown = ((name, r) for r in results if r.fails for name in {fault.bug for fault in r.faults})
        by_bug = grouped(shown, lambda seen: seen[0])
        bugs = (bug for bug in bugs_in(self.run, results) if bug.id in by_bug)
        return [(bug, [result for _, result in by_bug[bug.id]]) for bug in bugs]

    def tags(self, cases: Iterable[str]) -> list[str]:
        """Their tags and tiers."""
        infos = [self.run.cases[case] for case in cases]
        return sorted({tag for info in infos for tag in (info.tier, *info.tags)})

    def by_feature(self, results: Iterable[Result]) -> dict[str, list[Result]]:
        return dict(sorted(grouped(results, lambda result: self.run.cases[result.case].feature).items()))

    def left_out(self, results: Iterable[Result]) -> dict[str, list[Result]]:
        """By reason, commonest first, in the pairs that it offers."""
        offered = {pair for pair in self.by_pair if self.offers(*pair)}
        declined = (r for r in results if r.verdict == "unsupported" and (r.client, r.provider) in offered)
        by_reason = grouped(declined, lambda r: r.reason or "The release that made this run gave no reason.")
        return dict(sorted(by_reason.items(), key=lambda item: -len(item[1])))


def entries(runs: Sequence[Run]) -> list[Entry]:
    """Two versions of one adapter are told apart by their versions."""
    plain = [
        f"{run.adapter} on {run.provenance.dialect}" if run.provenance.dialect else run.adapter
        for run in runs
    ]
    ends = ["-clients" if run.provenance.clients else "" for run in runs]
    repeats = Counter(zip(plain, ends, strict=True))
    names = [
        (adapter_title(run) if repeats[name, end] > 1 else name) + end
        for name, end, run in zip(plain, ends, runs, strict=True)
    ]
    for name, count in Counter(names).items():
        if count > 1:
            raise SetupError(
                f"{count} results files are of {name!r}: give one, or change `adapter` in the others"
            )
    return sorted(map(Entry, names, runs), key=lambda entry: entry.name)


def diagnostic_counts(results: Iterable[Result]) -> list[tuple[Diagnostic, int]]:
    """By code, or by words where there is no code. Each comes with its fullest example."""
    given = (said for result in results for said in result.diagnostics)
    groups = grouped(given, lambda said: said.code or said.message or said.path).values()
    counts = [(max(group, key=lambda said: bool(said.message)), len(group)) for group in groups]
    return sorted(counts, key=lambda counted: -counted[1])
