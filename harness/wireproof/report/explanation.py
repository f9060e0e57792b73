"""One result in full: what went in, what came out, and what is wrong."""

import json

from rich.console import Console

from wireproof.core.findings import Finding
from wireproof.report.bugs import bugs_in, http_line
from wireproof.report.correction import correction
from wireproof.report.summary import rerun_command
from wireproof.report.terminal import plain
from wireproof.results import Result, Run

_LONGEST = 6000


def explain(run: Run, result: Result, console: Console) -> None:
    def line(text: str = "", style: str = "") -> None:
        console.print(plain(text, style), soft_wrap=True)

    evidence = result.evidence
    step = f" ({evidence.step})" if evidence and evidence.step else ""
    line(f"{result.key}: {result.verdict}{step}", "bold green" if result.holds else "bold red")
    line(run.cases[result.case].why)
    for bug in bugs_in(run, [result]):
        line(f"{bug.harm}: {bug.title}", "bold")
    for title, key in (
        (("In", evidence.source), (f"Out {http_line(result)}".strip(), evidence.output)) if evidence else ()
    ):
        line(f"\n{title}", "bold")
        line(_laid_out(run.payloads[key]) if key else "nothing")
    if changes := correction(run, result, result.faults):
        line("\nFrom that output (-) to a correct one (+)", "bold")
    for change in changes:
        line(change, {"-": "red", "+": "green"}.get(change[0], ""))
    if evidence and evidence.log:
        line("\nLog", "bold")
        line(evidence.log)
    if result.diagnostics:
        line("\nThe adapter said", "bold")
    for diagnostic in result.diagnostics:
        line(" ".join(filter(None, (diagnostic.code, diagnostic.path, diagnostic.message))))
    for finding in (finding for finding in result.findings if finding.step not in result.other_steps):
        rule = run.rules[finding.rule]
        line(
            f"\n{finding.verdict or finding.level}  {finding.rule}"
            + (f" ({finding.step})" if finding.step else ""),
            "bold" if finding.level == "must" else "dim",
        )
        line(f"  {finding.message}")
        line(f"  {places(finding)}")
        if finding.level == "must":
            line(f"  rule: {rule.summary}\n  evidence: {rule.evidence}")
    line(f"\n{rerun_command(run, result)}\n", "dim")


def places(finding: Finding) -> str:
    own, other = ("out", "in") if finding.side == "output" else ("in", "out")
    return f"{own}: {finding.path}" + (f"  {other}: {finding.counterpart}" if finding.counterpart else "")


def _laid_out(payload: str) -> str:
    try:
        if len(payload) < _LONGEST / 4:
            payload = json.dumps(json.loads(payload), indent=2, ensure_ascii=False)
    except ValueError:
        payload = payload.replace("\r\n", "\n").replace("\n\n", "\n").strip()
    shown = (
        payload if len(payload) <= _LONGEST else f"{payload[:_LONGEST]}\n[{len(payload) - _LONGEST:,} more]"
    )
    return shown.encode(errors="backslashreplace").decode()
