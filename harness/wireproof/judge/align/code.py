"""Aligns code that a provider ran, and what it printed, between formats."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from wireproof.core.facts import Fact
from wireproof.formats.base.code_runs import Code, Outcome, code_in, outcome_in
from wireproof.judge.align.matching import pair_up
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.excerpts import excerpt

T = TypeVar("T", Code, Outcome)


def align(diff: Diff) -> None:
    sources, outputs = diff.open_source("hosted.step"), diff.open_output("hosted.step")
    keys = {fact.key for fact in sources}
    outputs = [fact for fact in outputs if fact.key not in keys]  # the others are mere copies
    _align(diff, _found(sources, code_in), _found(outputs, code_in), lambda code: code.text, _code_change)
    _align(diff, _found(sources, outcome_in), _found(outputs, outcome_in), _printed, _outcome_change)


def _found(steps: list[Fact], read: Callable[[Fact], T | None]) -> dict[Fact, T]:
    return {step: found for step in steps if (found := read(step)) is not None}


def _align(
    diff: Diff,
    said: dict[Fact, T],
    arrived: dict[Fact, T],
    likeness: Callable[[T], Hashable],
    change: Callable[[T, T], tuple[str, bool | None] | None],
) -> None:
    both = said | arrived
    pairs = dict(pair_up(said, arrived, lambda step: likeness(both[step]), lambda step: step.kind))
    for source, output in pairs.items():
        if changed := change(said[source], arrived[output]):
            diff.record(Difference("changed", source, output, changed[0], sayable=changed[1]))
        else:
            diff.adapt("hosted-equivalent", source, output)
    # One step of Responses stands for two, and may have arrived by half.
    taken = set(pairs.values())
    for step, found in both.items():
        if step in diff.settled and step not in pairs and step not in taken and likeness(found):
            if step in said:
                diff.record(Difference("lost", step, detail="what the code printed is missing"))
            else:
                diff.record(Difference("invented", step, detail="what the code printed has no source"))


def _printed(outcome: Outcome) -> str:
    """Formats with one field for it join the output and the errors, with or without a line end."""
    return "".join(line for text in outcome.printed for line in text.splitlines())


def _code_change(before: Code, after: Code) -> tuple[str, bool | None] | None:
    if before.text != after.text:
        return f"the code {excerpt(before.text)} became {excerpt(after.text)}", True
    if before.language != after.language:
        return f"{before.language} code is shown as {after.language}", False
    return None


def _outcome_change(before: Outcome, after: Outcome) -> tuple[str, bool | None] | None:
    if _printed(before) != _printed(after):
        return (
            f"the code printed {excerpt(before.printed)}, and the output says {excerpt(after.printed)}",
            None,
        )
    if before.failed != after.failed:
        return f"the run {'failed' if before.failed else 'succeeded'}, and the output says otherwise", True
    if before.has_files and not after.has_files:
        return "the files that the code made are missing", False
    return None
