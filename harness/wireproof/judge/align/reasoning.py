"""Aligns how much a request asks the model to reason."""

from wireproof.core.facts import Fact
from wireproof.formats.reading import Reading
from wireproof.judge.ledger import Difference, Ledger

_KINDS = ("reasoning.mode", "reasoning.effort", "reasoning.budget")


def align(ledger: Ledger) -> None:
    mode, effort, budget = _intent(ledger.source)
    output_mode, output_effort, output_budget = _intent(ledger.output)
    size, output_size = effort or budget, output_effort or output_budget
    if mode and mode.value == "off":
        _align_off(ledger, mode, output_mode, None if effort else output_size)
    elif output_mode and output_mode.value == "off":
        _align_switched_off(ledger, size or mode, output_mode)
    elif size or mode:
        _align_on(ledger, mode, output_mode, output_size)
        _align_size(ledger, effort, output_effort, output_budget)
        _align_size(ledger, budget, output_budget, output_effort)
    elif output_mode and _reasons_by_default(ledger):
        ledger.adapt("reasoning-by-default", None, output_mode)


def _intent(reading: Reading) -> list[Fact | None]:
    return [reading.first(kind) for kind in _KINDS]


def _reasons_by_default(ledger: Ledger) -> bool | None:
    return ledger.route.model.reasons_by_default if ledger.route.model else None


def _align_off(ledger: Ledger, mode: Fact, output_mode: Fact | None, output_size: Fact | None) -> None:
    if output_mode and output_mode.value == "off":
        ledger.keep(mode, output_mode)
    elif output_mode or output_size:
        ledger.keep(None, output_mode)
        ledger.record(Difference("changed", mode, output_size or output_mode, "reasoning was off and is on"))
    elif _reasons_by_default(ledger) is False or (
        ledger.route.target == "messages" and not _reasons_by_default(ledger)
    ):
        ledger.adapt("reasoning-by-default", mode)


def _align_switched_off(ledger: Ledger, asked: Fact | None, output_mode: Fact) -> None:
    if asked:
        ledger.record(Difference("changed", asked, output_mode, "reasoning was on and is off"))
        ledger.settled.update(ledger.source.of("reasoning.mode"))
    elif _reasons_by_default(ledger) is False:
        ledger.adapt("reasoning-by-default", None, output_mode)


def _align_on(ledger: Ledger, mode: Fact | None, output_mode: Fact | None, output_size: Fact | None) -> None:
    """A size implies the switch. A switch alone leaves the size to the converter."""
    ledger.keep(None, output_mode)
    if not mode:
        return
    if output_mode or output_size:
        ledger.keep(mode, output_mode)
        if not ledger.source.of("reasoning.effort", "reasoning.budget") and output_size:
            ledger.adapt("effort-for-budget", None, output_size)
    elif (
        _reasons_by_default(ledger) is not False and ledger.route.target != "messages"
    ) or _reasons_by_default(ledger):
        ledger.adapt("reasoning-by-default", mode)


def _align_size(ledger: Ledger, size: Fact | None, same_unit: Fact | None, other_unit: Fact | None) -> None:
    if not size:
        return
    if same_unit and same_unit not in ledger.settled:
        ledger.compare(size, same_unit, same=size.value == same_unit.value)
        if other_unit and not ledger.source.first(other_unit.kind):
            ledger.adapt("effort-for-budget", None, other_unit)
    elif other_unit and not ledger.source.first(other_unit.kind):
        ledger.adapt("effort-for-budget", size, other_unit)
