"""Which failures matter most, and which example shows each best."""

from collections.abc import Iterable
from typing import NamedTuple

from wireproof.core.findings import Finding
from wireproof.report.listing import Line, listing
from wireproof.report.summary import Cause, causes
from wireproof.results import FAILING, Result, Run

MOST_FAULTS = 6
MOST_FAULTS_IN_PAIR = 3


class Fault(NamedTuple):
    cause: Cause
    example: Result  # the one with the smallest input
    cases: int
    core_cases: int
    pairs: list[str]


def faults(run: Run, results: Iterable[Result]) -> list[Fault]:
    """Most serious first: by the core cases that it fails, then by verdict, then by all results."""
    found = [_fault(run, cause) for cause in causes(r for r in results if r.fails)]
    return sorted(found, key=lambda fault: (-fault.core_cases, FAILING.index(fault.cause.verdict)))


def _fault(run: Run, cause: Cause) -> Fault:
    cases = {result.case for result in cause.results}
    return Fault(
        cause,
        smallest_first(run, cause.results)[0],
        cases=len(cases),
        core_cases=sum(run.cases[case].tier == "core" for case in cases),
        pairs=list(dict.fromkeys(result.pair for result in cause.results)),
    )


def smallest_first(run: Run, results: Iterable[Result]) -> list[Result]:
    """Results without payloads come last."""

    def size(result: Result) -> tuple[bool, int]:
        return (False, len(run.payloads[result.evidence.source])) if result.evidence else (True, 0)

    return sorted(results, key=size)


def gist(run: Run, result: Result) -> str:
    """What went wrong, in a line."""
    cause = result.cause
    if cause is None:
        return result.verdict
    needs_place = result.verdict == "invalid" or only_quotes_rule(run, cause)
    return wording(run, cause) + (f", at {cause.path}" if needs_place and cause.path not in ("", "$") else "")


def wording(run: Run, finding: Finding) -> str:
    """A rule, quoted alone, would read as a statement of fact."""
    return f"Breaks the rule: {_rule(run, finding)}" if only_quotes_rule(run, finding) else finding.message


def only_quotes_rule(run: Run, finding: Finding) -> bool:
    """True of many rules of validity, of traffic without its text, and of much of a compact file."""
    return finding.message.rstrip(".") in ("", _rule(run, finding))


def _rule(run: Run, finding: Finding) -> str:
    return run.rules[finding.rule].summary.rstrip(".") if finding.rule in run.rules else finding.rule


def at_fault_rules(results: Iterable[Result]) -> list[str]:
    return sorted({finding.rule for result in results for finding in result.faults})


def marked_payloads(run: Run, result: Result, findings: list[Finding]) -> tuple[list[Line], list[Line]]:
    """The input and the output. Either is empty where the results file does not have it."""
    if result.evidence is None:
        return [], []
    findings = [finding for finding in findings if finding.step is None]
    inward = [f.counterpart if f.side == "output" else f.path for f in findings]
    outward = [f.path if f.side == "output" else f.counterpart for f in findings]
    output = result.evidence.output
    return (
        listing(run.payloads[result.evidence.source], filter(None, inward)),
        listing(run.payloads[output], filter(None, outward)) if output else [],
    )
