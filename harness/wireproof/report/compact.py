"""A run made small enough to commit. Every result, verdict, cause and count stays."""

from collections.abc import Iterator
from itertools import chain, zip_longest

import msgspec
from msgspec.structs import replace

from wireproof.core.findings import Finding
from wireproof.report.faults import MOST_FAULTS, MOST_FAULTS_IN_PAIR, faults, smallest_first
from wireproof.report.figures import graded, grouped
from wireproof.report.text import shortened
from wireproof.results import Diagnostic, Result, Run

BUDGET = 1_500_000
_MOST_FINDINGS = 3
_LONGEST_MESSAGE = 300
_LONGEST_UNCODED = 80
_LONGEST_LOG = 1000


def compact(run: Run, budget: int = BUDGET) -> Run:
    """Strips every result to the bone, then gives detail back, the most telling first, up to `budget` bytes.

    That is first the smallest example of each cause in each pair. Those of the most serious faults keep
    their evidence even past the budget.
    """
    kept = {result.key: result for result in _bare_results(run)}
    payloads: dict[str, str] = {}
    size = _size(replace(run, results=list(kept.values()), payloads={})) + len(kept)
    for detailed, essential in _details(run):
        evidence = detailed.evidence
        keys = filter(None, (evidence.source, evidence.output)) if evidence else ()
        added = {key: run.payloads[key] for key in keys if key not in payloads}
        cost = _size(detailed) - _size(kept[detailed.key]) + _size(added)
        if kept[detailed.key].evidence is None and (essential or size + cost <= budget):
            kept[detailed.key] = detailed
            payloads |= added
            size += cost
    named = {finding.rule for result in kept.values() for finding in result.findings}
    rules = {rule: info for rule, info in run.rules.items() if rule in named}
    return replace(run, results=list(kept.values()), rules=rules, payloads=dict(sorted(payloads.items())))


def _details(run: Run) -> Iterator[tuple[Result, bool]]:
    """Fuller forms of results, each with whether it is kept at any size."""
    overall = [fault.example for fault in faults(run, graded(run))]
    by_pair = [faults(run, results) for results in grouped(run.results, lambda r: r.pair).values()]
    # Every pair's worst fault, then every pair's second worst, and so on.
    rounds = [[fault.example for fault in same if fault] for same in zip_longest(*by_pair)]
    examples = [*overall, *chain(*rounds)]
    others = smallest_first(run, (r for r in run.results if r.fails or r.verdict == "harness-error"))
    yield from ((_detailed(r), True) for r in chain(overall[:MOST_FAULTS], *rounds[:MOST_FAULTS_IN_PAIR]))
    for results in (examples, others):
        yield from ((_worded(r), False) for r in results)
        yield from ((_detailed(r), False) for r in results)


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
    cause = None if result.holds else result.cause
    findings = [Finding(cause.rule, cause.level, "", "", verdict=cause.verdict)] if cause else []
    diagnostics = [Diagnostic(said.code) if said.code else _brief(said) for said in result.diagnostics]
    return replace(result, findings=findings, diagnostics=diagnostics, evidence=None)


def _worded(result: Result) -> Result:
    return replace(_detailed(result), findings=_findings(result)[:1], evidence=None)


def _detailed(result: Result) -> Result:
    evidence = result.evidence
    if evidence and evidence.log:
        evidence = replace(evidence, log=evidence.log[-_LONGEST_LOG:])
    diagnostics = [_brief(said) for said in result.diagnostics]
    return replace(result, findings=_findings(result), diagnostics=diagnostics, evidence=evidence)


def _findings(result: Result) -> list[Finding]:
    first = sorted(result.faults, key=lambda finding: finding.verdict != result.verdict)[:_MOST_FINDINGS]
    return [replace(finding, message=shortened(finding.message, _LONGEST_MESSAGE)) for finding in first]


def _brief(said: Diagnostic) -> Diagnostic:
    return replace(said, message=shortened(said.message, _LONGEST_MESSAGE if said.code else _LONGEST_UNCODED))


def _size(value: object) -> int:
    return len(msgspec.json.encode(value))
