"""Adapters side by side: within one pair, among their own kind, and on the same results."""

from collections.abc import Sequence
from typing import NamedTuple

from wireproof.report.bugs import bugs_in
from wireproof.report.figures import figures
from wireproof.report.site.entries import Entry
from wireproof.results import Bug, Grade

KINDS = {"gateway": "Gateways", "library": "Libraries"}


class Standing(NamedTuple):
    entry: Entry
    grade: Grade | None  # as on its own page, from all of its results
    bugs: list[Bug]  # likewise
    declined: int
    score: float | None  # on the shared results. None if it does not compete
    rank: int | None


class Comparison(NamedTuple):
    kind: str
    shared: int  # the results that every competitor has
    standings: list[Standing]


def comparisons(adapters: Sequence[Entry], client: str, provider: str) -> list[Comparison]:
    """The reference is in none, since the route itself is read from its run."""
    offering = [entry for entry in adapters if entry.offers(client, provider)]
    by_kind = {kind: [entry for entry in offering if entry.kind == kind] for kind in KINDS}
    return [_compare(kind, group, client, provider) for kind, group in by_kind.items() if group]


def _compare(kind: str, adapters: list[Entry], client: str, provider: str) -> Comparison:
    # A partial run beside a whole one would leave the others only the results that it chose.
    any_whole = any(entry.run.provenance.whole for entry in adapters)
    scored = {
        entry.name: {r.key: r for r in entry.in_pair(client, provider) if r.holds or r.fails}
        for entry in adapters
        if client != provider and entry.run.complete and (entry.run.provenance.whole or not any_whole)
    }
    shared = sorted(set.intersection(*map(set, scored.values()))) if scored else []
    scores = {name: figures(own[key] for key in shared).score for name, own in scored.items()}
    best_first = sorted((score for score in scores.values() if score is not None), reverse=True)
    standings = []
    for entry in adapters:
        results, pair = entry.in_pair(client, provider), entry.pairs.get((client, provider))
        score = scores.get(entry.name)
        rank = best_first.index(score) + 1 if score is not None and len(best_first) > 1 else None
        bugs, declined = bugs_in(entry.run, results), figures(results).unsupported
        standings.append(Standing(entry, pair.grade if pair else None, bugs, declined, score, rank))
    return Comparison(
        kind, len(shared), sorted(standings, key=lambda row: (row.score is None, row.rank or 0))
    )
