"""Scores, grades, coverage, reach and precision, from results alone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from wireproof import judge
from wireproof.formats.registry import PAIRS
from wireproof.results import CaseInfo, Pair, Result, Tally


def score_pairs(
    results: Iterable[Result], cases: Mapping[str, CaseInfo], pairs: Sequence[tuple[str, str]] = PAIRS
) -> list[Pair]:
    by_pair: defaultdict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results:
        by_pair[result.client, result.provider].append(result)
    return [_score(*pair, by_pair[pair], cases) for pair in pairs]


def _score(client: str, provider: str, results: list[Result], cases: Mapping[str, CaseInfo]) -> Pair:
    by_feature: defaultdict[str, list[Result]] = defaultdict(list)
    for result in results:
        by_feature[cases[result.case].feature].append(result)
    graded = [result for result in results if cases[result.case].graded]
    whole, core = _tally(graded), _tally([result for result in graded if cases[result.case].tier == "core"])
    # Or an adapter could earn a grade by declining what is hard. HTTP errors are not a library's business.
    declined = sum(
        result.verdict == "unsupported" and result.phase != "error" and cases[result.case].tier == "core"
        for result in graded
    )
    played = {result.case for result in graded}
    out_of_reach = {result.case for result in graded if result.unsayable}
    return Pair(
        client,
        provider,
        grade=judge.grade(core.held, core.total + declined, whole.held, whole.total) if whole.total else None,
        score=_share(whole.held, whole.total),
        coverage=_share(whole.total, sum(result.verdict != "harness-error" for result in graded)),
        reach=_share(len(played - out_of_reach), len(played)),
        precision=_share(sum(r.diagnostics_true for r in graded), sum(r.diagnostics_total for r in graded)),
        all=whole,
        core=core,
        features={name: _tally(by_feature[name]) for name in sorted(by_feature)},
    )


def _tally(results: list[Result]) -> Tally:
    return Tally(
        sum(result.holds for result in results), sum(result.holds or result.fails for result in results)
    )


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
