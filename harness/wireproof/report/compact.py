"""A run made small enough to commit. Every result, verdict, bug and count stays."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from wireproof.core.findings import Finding
from wireproof.report.figures import grouped
from wireproof.report.text import shortened
from wireproof.results import Diagnostic, Result, Run

BUDGET = 6_000_000
_MOST_FINDINGS = 3  # of one bug in one result
_LONGEST_MESSAGE = 300
_LONGEST_UNCODED = 80
_LONGEST_LOG = 1500


def compact(run: Run, budget: int = BUDGET) -> Run:
    """Strips each failure to the bugs that it leads to, then gives evidence back.

    Every bug's example keeps its own, whatever the size. Up to `budget` bytes, the smallest example of each
    bug in each further pair follows, worst bug first.
    """
    kept = {result.key: result for result in _bare_results(run)}
    payloads: dict[str, str] = {}
    size = _size(replace(run, results=list(kept.values()), payloads={})) + len(kept)
    essential = dict.fromkeys([*(bug.example for bug in run.bugs), *(result.key for result in run.unjudged)])
    for key in essential | dict.fromkeys(_examples_by_pair(run)):
        detailed = _detailed(run.result(key), {bug.step for bug in run.bugs if bug.example == key})
        added = {name: run.payloads[name] for name in detailed.payload_keys if name not in payloads}
        cost = _size(detailed) - _size(kept[key]) + _size(added)
        if key in essential or size + cost <= budget:
            kept[key] = detailed
            payloads |= added
            size += cost
    used = {finding.rule for result in kept.values() for finding in result.findings}
    rules = {rule: info for rule, info in run.rules.items() if rule in used}
    return replace(run, results=list(kept.values()), rules=rules, payloads=dict(sorted(payloads.items())))


def _examples_by_pair(run: Run) -> Iterator[str]:
    sized = sorted(
        (len(run.payloads[r.evidence.source]), r.key) for r in run.results if r.fails and r.evidence
    )
    smallest: dict[tuple[str | None, str], str] = {}
    for _, key in sized:
        for fault in run.result(key).faults:
            smallest.setdefault((fault.bug, run.result(key).pair), key)
    for bug in run.bugs:
        others = (pair for pair in bug.pairs if pair != run.result(bug.example).pair)
        yield from (smallest[bug.id, pair] for pair in others if (bug.id, pair) in smallest)


def _bare_results(run: Run) -> Iterator[Result]:
    """Only the first diagnostic with each code in each pair keeps its words."""
    seen: set[tuple[str, str]] = set()
    for result in run.results:
        bare = _bare(result)
        for index, said in enumerate(result.diagnostics):
            if said.code and (result.pair, said.code) not in seen:
                seen.add((result.pair, said.code))
                bare.diagnostics[index] = _brief(said)
        yield bare


def _bare(result: Result) -> Result:
    findings = [
        Finding(
            f.rule,
            f.level,
            "",
            "",
            verdict=f.verdict,
            harm=f.harm,
            unavoidable=f.unavoidable,
            extended=f.extended,
            bug=f.bug,
        )
        for f in _findings(result, most=1)
    ]
    diagnostics = [Diagnostic(said.code) if said.code else _brief(said) for said in result.diagnostics]
    return replace(result, findings=findings, diagnostics=diagnostics, evidence=None, other_steps={})


def _detailed(result: Result, steps: set[str | None]) -> Result:
    evidence = result.evidence
    if evidence and evidence.log:
        evidence = replace(evidence, log=evidence.log[-_LONGEST_LOG:])
    diagnostics = [_brief(said) for said in result.diagnostics]
    others = {name: shown for name, shown in result.other_steps.items() if name in steps}
    return replace(
        result, findings=_findings(result), diagnostics=diagnostics, evidence=evidence, other_steps=others
    )


def _findings(result: Result, most: int = _MOST_FINDINGS) -> list[Finding]:
    """Of each bug and harm, so that the score stays."""
    groups = grouped(
        result.faults,
        lambda fault: (fault.bug, fault.harm, fault.unavoidable, fault.extended, most > 1 and fault.step),
    ).values()
    return [
        replace(f, message=shortened(f.message, _LONGEST_MESSAGE)) for group in groups for f in group[:most]
    ]


def _brief(said: Diagnostic) -> Diagnostic:
    return replace(said, message=shortened(said.message, _LONGEST_MESSAGE if said.code else _LONGEST_UNCODED))


def _size(value: object) -> int:
    return len(msgspec.json.encode(value))
