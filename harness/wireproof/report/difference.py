"""What changed between two runs."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from wireproof.core.findings import Finding
from wireproof.report.bugs import bugs_in, example_of
from wireproof.report.figures import grouped
from wireproof.report.summary import percent, rerun_command
from wireproof.results import FAILING, WATCH, Bug, Pair, Result, Run

_MOST_LISTED = 10


@dataclass
class Difference:
    """Each list holds results of the new run, but `absent`, which holds those of the old."""

    broke: list[Result] = field(default_factory=list)  # held and no longer does, or has a new fault
    fixed: list[Result] = field(default_factory=list)
    changed: list[Result] = field(default_factory=list)  # another verdict or cause, and neither of those
    new_failures: list[Result] = field(default_factory=list)  # not offered or not run before
    unjudged: list[Result] = field(default_factory=list)  # a harness error
    absent: list[Result] = field(default_factory=list)


def is_sample(run: Run) -> bool:
    """Its results are live or thinned, so another run has other ones, and only their bugs compare."""
    return run.provenance.driver == WATCH or any(result.repeats for result in run.results)


def bugs_only_in(run: Run, other: Run) -> list[Bug]:
    known = {bug.id for bug in other.bugs}
    return [bug for bug in run.bugs if bug.id not in known]


def sample_lines(old: Run, new: Run) -> Iterator[str]:
    fresh, unseen = bugs_only_in(new, old), bugs_only_in(old, new)
    yield from _bug_sections({"New bugs": fresh, "Bugs that were not seen again": unseen})
    yield from _pair_changes(old, new)
    yield f"Only bugs compare in live or thinned results: {len(fresh):,} new, {len(unseen):,} not seen again"


def difference(old: Run, new: Run) -> Difference:
    before = {result.key: result for result in old.results}
    found = Difference()
    # A compact file keeps only some findings of each result.
    has_findings = all(finding.path for result in old.results for finding in result.faults)
    for result in new.results:
        earlier = before.pop(result.key, None)
        if result.verdict == "harness-error":
            found.unjudged.append(result)
        elif earlier is None or not (earlier.holds or earlier.fails):
            found.new_failures += [result] if result.fails else []
        elif earlier.holds and not result.holds:
            found.broke.append(result)
        elif earlier.fails and result.holds:
            found.fixed.append(result)
        elif has_findings and (news := _new_faults(earlier, result)):
            found.broke.append(replace(result, findings=news))
        elif _outcome(earlier) != _outcome(result):
            found.changed.append(result)
    found.absent = list(before.values())
    return found


def _new_faults(earlier: Result, result: Result) -> list[Finding]:
    """A fault that only became milder is not new, and nor is one that a crash or a refusal had covered."""
    if any(fault.rule in ("crashed", "unreadable", "refused.needlessly") for fault in earlier.faults):
        return [fault for fault in result.faults if fault.verdict == "crashed" != earlier.verdict]
    known = grouped(earlier.faults, lambda fault: fault.place)
    return [
        fault
        for fault in result.faults
        if not any(
            other.value in (None, fault.value) and _mildness(other) <= _mildness(fault)
            for other in known.get(fault.place, ())
        )
    ]


def _mildness(fault: Finding) -> int:
    return FAILING.index(fault.verdict) if fault.verdict in FAILING else 0


def difference_lines(old: Run, new: Run, found: Difference, *, everything: bool = False) -> Iterator[str]:
    before = {result.key: _outcome(result) for result in old.results}
    sections = {
        "Broke": found.broke,
        "Fixed": found.fixed,
        "Changed": found.changed,
        "Fails, and was not judged before": found.new_failures,
        "Could not be judged": found.unjudged,
    }
    yield from _bug_changes(old, new, found)
    most = None if everything else _MOST_LISTED
    for title, results in sections.items():
        changes = grouped(
            results, lambda result: f"{before.get(result.key, 'not run')} -> {_outcome(result)}"
        )
        if changes:
            yield f"{title}: {len(results):,}"
            yield from _section(new, changes, most)
            yield ""
    yield from _pair_changes(old, new)
    if old.provenance.suite_version != new.provenance.suite_version:
        yield f"The suite changed too, from {old.provenance.suite_version} to {new.provenance.suite_version}."
    absent = f", {len(found.absent):,} not run again" if found.absent else ""
    yield f"{len(found.broke):,} broke, {len(found.fixed):,} fixed{absent}"


def _bug_changes(old: Run, new: Run, found: Difference) -> Iterator[str]:
    """A bug is gone if its example was judged again, and no longer breaks that rule there."""
    earlier, later = {bug.id for bug in old.bugs}, {bug.id for bug in new.bugs}
    judged = {r.key: {fault.rule for fault in r.faults} for r in new.results if r.holds or r.fails}
    grown = bugs_in(new, found.broke + found.new_failures)
    sections = {
        "New bugs": [bug for bug in grown if bug.id not in earlier],
        "Bugs that have spread": [bug for bug in grown if bug.id in earlier],
        "Bugs that are gone": [
            bug
            for bug in old.bugs
            if bug.id not in later and bug.example in judged
            if judged[bug.example].isdisjoint(fault.rule for fault in example_of(old, bug)[1])
        ],
    }
    yield from _bug_sections(sections)


def _bug_sections(sections: dict[str, list[Bug]]) -> Iterator[str]:
    for title, bugs in sections.items():
        if bugs:
            yield from (f"{title}: {len(bugs):,}", *(f"  {bug.harm:9}  {bug.title}" for bug in bugs), "")


def _section(run: Run, changes: dict[str, list[Result]], most: int | None) -> Iterator[str]:
    unlisted = sum(map(len, changes.values()))
    for change, results in sorted(changes.items(), key=lambda item: -len(item[1]))[:most]:
        yield f"  {change}: {len(results):,}"
        yield from (f"    {result.key}" for result in results[:most])
        unlisted -= len(results[:most])
        if results[0].fails:
            yield f"    $ {rerun_command(run, results[0])}"
    if unlisted:
        yield f"  ... and {unlisted:,} more; --all lists them"


def _pair_changes(old: Run, new: Run) -> Iterator[str]:
    before = {(pair.client, pair.provider): _standing(pair) for pair in old.pairs}
    for pair in new.pairs:
        earlier = before.get((pair.client, pair.provider))
        if pair.coverage is not None and earlier not in (None, _standing(pair)):
            yield f"{pair.client}:{pair.provider}  {earlier} -> {_standing(pair)}"


def _standing(pair: Pair) -> str:
    return f"{pair.grade} {percent(pair.score)}" if pair.grade else "not graded"


def _outcome(result: Result) -> str:
    cause = result.cause or next(iter(result.faults), None)
    return f"{result.verdict} ({cause.rule})" if result.fails and cause else result.verdict
