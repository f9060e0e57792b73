"""What the target's model is known to take, and what it refuses together in one request."""

from collections.abc import Callable
from itertools import takewhile

from wireproof.core.facts import Fact
from wireproof.judge.align import tools
from wireproof.judge.diff import Diff, once
from wireproof.profiles.models import Traits, compatible

Trait = Callable[[Traits], bool | None]
Check = Callable[[Diff, Fact], object]
SAFE_OUTPUT_LIMIT = 4096  # the lowest ceiling of any model
_SPEECH = ("text", "refusal", "media", "tool.call", "tool.result")


def allows(diff: Diff, trait: Trait) -> bool:
    """It is not known to lack the trait."""
    return diff.route.model is None or trait(diff.route.model) is not False


def has(diff: Diff, trait: Trait) -> bool:
    """It is known to have the trait, or else the format decides."""
    known = trait(diff.route.model) if diff.route.model else None
    return format_decides(diff) if known is None else known


def proves(diff: Diff, trait: Trait) -> bool:
    """How a model combines things is its own matter, on which the format of an unknown one is silent."""
    return diff.route.model is None or bool(trait(diff.route.model))


def format_decides(diff: Diff) -> bool:
    """Of other hosts' models, the tables know only what they refuse."""
    model = diff.route.model
    return model is None or model.family is None or model.family in compatible.FAMILIES


def lies_in(fact: Fact, low: float, high: float) -> bool:
    return isinstance(fact.value, int | float) and low <= fact.value <= high


def highest_limit(diff: Diff) -> int:
    """The most output that the model is known to allow."""
    model = diff.route.model
    known = model and (model.output_limit or (None if model.inferred else model.documented_output))
    return known or SAFE_OUTPUT_LIMIT


def samples_while_reasoning(diff: Diff) -> bool:
    known = proves if diff.route.target.reasoning_restricts_request else has
    return known(diff, lambda model: model.sampling_while_reasoning)


def reasons(diff: Diff) -> bool:
    mode = diff.source.first("reasoning.mode")
    if mode and mode.value == "off" and proves(diff, lambda model: model.reasoning_off):
        return False
    asked = diff.source.of("reasoning.mode", "reasoning.effort", "reasoning.budget")
    return bool(asked or (diff.route.model and diff.route.model.reasons_by_default))


def is_restricted(diff: Diff) -> bool:
    return diff.route.target.reasoning_restricts_request and reasons(diff)


@once
def final_assistant_turn(diff: Diff) -> set[Fact]:
    return set(takewhile(lambda fact: fact.role == "assistant", reversed(diff.source.of(*_SPEECH))))


def arguments_fit(diff: Diff, call: Fact) -> object:
    return call.value.custom or isinstance(call.value.arguments, dict) or diff.route.target.arguments_are_text


def tools_conflict(diff: Diff) -> object:
    with_json = diff.source.first("output.json") and not proves(diff, lambda model: model.tools_with_json)
    with_reasoning = reasons(diff) and not allows(diff, lambda model: model.tools_while_reasoning)
    return diff.source.first("tool.definition") and (with_json or with_reasoning)


def forces_or_reasons(diff: Diff) -> bool:
    return not allows(diff, lambda model: model.forced_tool_choice_while_reasoning)


def may_give_json(diff: Diff) -> bool:
    is_prefilled = final_assistant_turn(diff) and not diff.route.target.takes_prefill_with_json
    return not tools_conflict(diff) and not is_prefilled and not forces_or_gives_json(diff)


def forces_or_gives_json(diff: Diff) -> object:
    """Google refuses the two together, so a converter may give up either."""
    are_both = diff.source.first("output.json") and tools.choice(diff)[0] == "required"
    return are_both and not diff.route.target.takes_forced_call_with_json


def may_reason(diff: Diff) -> bool:
    """Where reasoning rules something else out, a converter may give up either."""
    sampling = diff.source.of("setting.temperature", "setting.top_p", "setting.top_k")
    if tools_conflict(diff) or (sampling and not samples_while_reasoning(diff)):
        return False
    forced = any(choice.value[0] != "none" for choice in diff.source.of("tool.choice"))
    if forced and forces_or_reasons(diff):
        return False
    # Anthropic also wants its own thinking block before the calls of the turn in progress.
    conflicts = forced or final_assistant_turn(diff) or diff.source.first("tool.call")
    return not (conflicts and diff.route.target.reasoning_restricts_request)
