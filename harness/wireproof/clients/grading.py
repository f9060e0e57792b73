"""Makes results of played tasks: one for the effect, and one for each phase of the exchanges."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wireproof import judge, results
from wireproof.clients.file import Client
from wireproof.clients.playing import Outcome, Played
from wireproof.core.findings import Finding
from wireproof.drivers.base import Output
from wireproof.formats.registry import FORMATS, Format
from wireproof.runner import playing, rules
from wireproof.runner.steps import Step
from wireproof.tap import Judged, Judging


def case_id(client: Client, task: str) -> str:
    return f"{results.CLIENTS}/{client.name}/{task}"


def graded(
    client: Client, played: Played, judging: Judging, set_aside: Counter[str]
) -> Iterator[playing.Played]:
    format, dialect = client.file.format, judging.dialect.name if judging.dialect else None
    by_task = {each.task.name: Judged(format, judging.provider, dialect=dialect) for each in played.outcomes}
    history = _History(format, judging.provider)
    for number, (pair, asked_in, answered_in) in enumerate(played.exchanges, 1):
        judged = judging.judge(pair, f"exchange {number}")
        set_aside.update(judged.set_aside)
        by_task[asked_in].fault = by_task[asked_in].fault or judged.fault
        for phase, (step,) in judged.steps.items():
            task = asked_in if phase == "request" else answered_in
            step = history.without_inherited(step, task) if phase == "request" else step
            by_task[task].steps.setdefault(phase, []).append(_without_values(step))
    for outcome in played.outcomes:
        judged, case = by_task[outcome.task.name], case_id(client, outcome.task.name)
        for step in outcome.notes:
            judged.steps.setdefault(step.phase or "request", []).append(_without_values(step))
        yield from judged.played(case, playing.Detail())
        yield _effect(case, judged, outcome)


def _without_values(step: Step) -> Step:
    """A client's ids, dates and paths differ in every run, and a baseline must know a finding again."""
    findings = [replace(finding, value=None) for finding in step.judgement.findings]
    return dataclasses.replace(step, judgement=replace(step.judgement, findings=findings))


def _effect(case: str, judged: Judged, outcome: Outcome) -> playing.Played:
    result = results.Result(
        case, judged.client, judged.provider, "task", "faithful", [], dialect=judged.dialect
    )
    if outcome.failure is None:
        return playing.Played(result, {})
    result.reason = outcome.failure
    judgement = rules.broken(rules.TASK_FAILED, "invalid", outcome.account)
    judgement = replace(judgement, findings=[replace(f, subject=outcome.failure) for f in judgement.findings])
    step = Step(judgement, outcome.task.why.encode(), Output(log=outcome.printed))
    return playing.record(result, [step], playing.Detail())


class _History:
    """Each request repeats the conversation. What went wrong in one task's turns is that task's alone."""

    def __init__(self, *formats: Format) -> None:
        self._turns = tuple(f"$.{FORMATS[format].client.conversation_field}[" for format in formats)
        self._owners: dict[tuple[str, str], str] = {}

    def without_inherited(self, step: Step, task: str) -> Step:
        own = [finding for finding in step.judgement.findings if self._owner(finding, task) == task]
        if len(own) == len(step.judgement.findings):
            return step
        verdict = judge.worst(verdict for verdict in judge.VERDICTS if _any_has(own, verdict))
        return dataclasses.replace(step, judgement=replace(step.judgement, verdict=verdict, findings=own))

    def _owner(self, finding: Finding, task: str) -> str:
        is_in_a_turn = finding.path.startswith(self._turns) and finding.harm != "breaks"
        return self._owners.setdefault((finding.rule, finding.path), task) if is_in_a_turn else task


def _any_has(findings: Sequence[Finding], verdict: str) -> bool:
    return any(finding.verdict == verdict for finding in findings)
