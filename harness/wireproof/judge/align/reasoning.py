"""Aligns how much a request asks the model to reason."""

from wireproof.core.facts import Fact
from wireproof.formats.reading import Reading
from wireproof.judge.diff import Diff, Difference

_KINDS = ("reasoning.mode", "reasoning.effort", "reasoning.budget")


def align(diff: Diff) -> None:
    mode, effort, budget = _intent(diff.source)
    output_mode, output_effort, output_budget = _intent(diff.output)
    size, output_size = effort or budget, output_effort or output_budget
    if mode and mode.value == "off":
        _align_off(diff, mode, output_mode, None if effort else output_size)
    elif output_mode and output_mode.value == "off":
        _align_switched_off(diff, size or mode, output_mode)
    elif size or mode:
        _align_on(diff, mode, output_mode, output_size)
        _align_size(diff, effort, output_effort, output_budget)
        _align_size(diff, budget, output_budget, output_effort)
    elif output_mode and _reasons_by_default(diff):
        diff.adapt("reasoning-by-default", None, output_mode)


def _intent(reading: Reading) -> list[Fact | None]:
    return [reading.first(kind) for kind in _KINDS]


def _reasons_by_default(diff: Diff) -> bool | None:
    return diff.route.model.reasons_by_default if diff.route.model else None


def _align_off(diff: Diff, mode: Fact, output_mode: Fact | None, output_size: Fact | None) -> None:
    if output_mode and output_mode.value == "off":
        diff.keep(mode, output_mode)
    elif output_mode or output_size:
        diff.keep(None, output_mode)
        diff.record(Difference("changed", mode, output_size or output_mode, "reasoning was off and is on"))
    elif _reasons_by_default(diff) is False or (
        diff.route.target == "messages" and not _reasons_by_default(diff)
    ):
        diff.adapt("reasoning-by-default", mode)


def _align_switched_off(diff: Diff, asked: Fact | None, output_mode: Fact) -> None:
    if asked:
        diff.record(Difference("changed", asked, output_mode, "reasoning was on and is off"))
        diff.settled.update(diff.source.of("reasoning.mode"))
    elif _reasons_by_default(diff) is False:
        diff.adapt("reasoning-by-default", None, output_mode)


def _align_on(diff: Diff, mode: Fact | None, output_mode: Fact | None, output_size: Fact | None) -> None:
    """A size implies the switch. A switch alone leaves the size to the converter."""
    diff.keep(None, output_mode)
    if not mode:
        return
    if output_mode or output_size:
        diff.keep(mode, output_mode)
        if not diff.source.of("reasoning.effort", "reasoning.budget") and output_size:
            diff.adapt("effort-for-budget", None, output_size)
    elif (_reasons_by_default(diff) is not False and diff.route.target != "messages") or _reasons_by_default(
        diff
    ):
        diff.adapt("reasoning-by-default", mode)


def _align_size(diff: Diff, size: Fact | None, same_unit: Fact | None, other_unit: Fact | None) -> None:
    if not size:
        return
    if same_unit and same_unit not in diff.settled:
        diff.compare(size, same_unit, same=size.value == same_unit.value)
        if other_unit and not diff.source.first(other_unit.kind):
            diff.adapt("effort-for-budget", None, other_unit)
    elif other_unit and not diff.source.first(other_unit.kind):
        diff.adapt("effort-for-budget", size, other_unit)
