"""Scores, grades, coverage, reach and precision, from results alone."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence

from msgspec.structs import astuple

from wireproof.core.findings import Finding
from wireproof.results import CaseInfo, Grade, Pair, Result, Tally, cases_for_reach, cost_of

GOOD_SCORE = 0.95
FAIR_CORE_SHARE = 0.85


def score_pairs(
    results: Iterable[Result], cases: Mapping[str, CaseInfo], pairs: Sequence[tuple[str, str]]
) -> list[Pair]:
    by_pair: defaultdict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results:
        by_pair[result.client, result.provider].append(result)
    return [_score(*pair, by_pair[pair], cases) for pair in pairs]


def grade(
    results: Iterable[Result], cases: Mapping[str, CaseInfo], *, fixed: Container[str | None] = ()
) -> Grade | None:
    """Of one pair's results, as they would be without the bugs `fixed`."""
    graded = [result for result in results if cases[result.case].graded]
    scored = [result for result in graded if result.holds or result.fails]
    if not scored:
        return None
    faults = {r.key: [fault for fault in r.faults if fault.bug not in fixed] for r in scored}
    # Where nothing is core, as in recorded traffic, every result counts as core.
    core = [[f for f in faults[r.key] if not f.extended] for r in scored if cases[r.case].tier == "core"]
    core = core or list(faults.values())
    # Or an adapter could earn a grade by declining what is hard. HTTP errors are not a library's business.
    declined = sum(
        r.verdict == "unsupported" and r.phase != "error" and cases[r.case].tier == "core" for r in graded
    )
    if (
        not declined
        and not any(_counts(fault) for found in core for fault in found)
        and not any(_is_serious(fault) for found in faults.values() for fault in found)
        and 1 - sum(map(cost_of, faults.values())) / len(scored) >= GOOD_SCORE
    ):
        return "good"
    usable = sum(not any(map(_is_serious, found)) for found in core)
    return "fair" if usable >= FAIR_CORE_SHARE * (len(core) + declined) else "discouraged"


def lifts(results: list[Result], cases: Mapping[str, CaseInfo]) -> dict[str | None, Grade]:
    """The bugs of one pair whose fix alone would give it a better grade, each with that grade."""
    bugs = list(dict.fromkeys(fault.bug for result in results for fault in result.faults))
    if not bugs:
        return {}
    now = grade(results, cases)

    def among(bugs: list[str | None]) -> dict[str | None, Grade]:
        # If fixing all of them gains nothing, fixing one does not.
        then = grade(results, cases, fixed=set(bugs))
        if not then or then == now:
            return {}
        half = len(bugs) // 2
        return among(bugs[:half]) | among(bugs[half:]) if half else {bugs[0]: then}

    return among(bugs)


def _counts(fault: Finding) -> bool:
    return fault.harm != "cosmetic" and not fault.unavoidable


def _is_serious(fault: Finding) -> bool:
    return fault.harm in ("breaks", "corrupts") and not fault.unavoidable


def _score(client: str, provider: str, results: list[Result], cases: Mapping[str, CaseInfo]) -> Pair:
    by_feature: defaultdict[str, list[Result]] = defaultdict(list)
    for result in results:
        by_feature[cases[result.case].feature].append(result)
    graded = [result for result in results if cases[result.case].graded]
    whole = _tally(graded)
    played = cases_for_reach(graded, cases)
    out_of_reach = {result.case for result in graded if result.unsayable}
    return Pair(
        client,
        provider,
        grade=grade(results, cases),
        score=_share(whole.total - sum(result.cost for result in graded), whole.total),
        coverage=_share(whole.total, sum(result.verdict != "harness-error" for result in graded)),
        reach=_share(len(played - out_of_reach), len(played)),
        precision=_share(sum(r.diagnostics_true for r in graded), sum(r.diagnostics_total for r in graded)),
        all=whole,
        core=_core_tally([result for result in graded if cases[result.case].tier == "core"]),
        features={name: _tally(by_feature[name]) for name in sorted(by_feature)},
    )


def _tally(results: list[Result]) -> Tally:
    return Tally(
        sum(result.holds for result in results), sum(result.holds or result.fails for result in results)
    )


def _core_tally(results: list[Result]) -> Tally:
    """A fault that only an extended variation shows is no core failure."""
    held, total = astuple(_tally(results))
    return Tally(held + sum(result.is_extended for result in results), total)


def _share(part: float, whole: int) -> float | None:
    """Rounded down, as every report shows it."""
    return int(part / whole * 1e4 + 1e-6) / 1e4 if whole else None
