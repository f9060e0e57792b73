"""Whether a model can be told whether to reason, how much, and whether to show it."""

from math import inf

from wireproof.core.facts import Fact
from wireproof.judge.diff import Diff
from wireproof.judge.support.model import (
    SAFE_OUTPUT_LIMIT,
    format_decides,
    has,
    highest_limit,
    lies_in,
    may_reason,
    proves,
    reasons,
)

LEAST_BUDGET = 1024  # that every model which reasons by one takes
_AMPLE_BUDGET = 8192  # which Google's Chat endpoint gives for a medium effort
_LITTLE, _MUCH = ("minimal", "low"), ("high", "xhigh", "max")


def takes_display(diff: Diff, fact: Fact) -> object:
    is_off = any(
        mode.value == "off" for side in (diff.source, diff.output) for mode in side.of("reasoning.mode")
    )
    # Claude has the switch only inside `thinking`, and its older models show their thoughts unasked
    # (817521cfe805). The newest hide them (86f30a23e36e) unless they are asked (f613142350b4).
    if diff.route.target.reasoning_restricts_request and not proves(
        diff, lambda model: model.adaptive_thinking and model.reasons_by_default
    ):
        return False
    return fact.value is True and not is_off and reasons(diff) and proves(diff, lambda model: model.reasons)


def takes_mode(diff: Diff, fact: Fact) -> object:
    if fact.value == "off":
        return proves(diff, lambda model: model.reasoning_off)
    return has(diff, lambda model: model.reasons) and may_reason(diff)


def takes_effort(diff: Diff, fact: Fact) -> object:
    route = diff.route
    efforts = route.model.efforts if route.model else None
    if efforts is None:
        efforts = route.target.efforts if format_decides(diff) else ()
    runs_code = any(tool.value == "code execution" for tool in diff.source.of("hosted.tool"))
    if fact.value == "minimal" and (runs_code or diff.source.first("hosted.search")):
        efforts = efforts if route.target.searches_at_minimal_effort else ()
    # Only Messages has an effort beside a budget.
    is_replaced = (
        route.cross_format and diff.source.first("reasoning.budget") and diff.output.first("reasoning.budget")
    )
    return fact.value in efforts and may_reason(diff) and not _is_off(diff) and not is_replaced


def takes_budget(diff: Diff, fact: Fact) -> object:
    span = diff.route.model.budget_range if diff.route.model else None
    if diff.route.hosted:  # a host that takes a budget, for models that the judge does not list
        span = span or (LEAST_BUDGET, None)
    limit = diff.source.first("setting.max_tokens")
    if not span or not isinstance(fact.value, int) or (limit and not isinstance(limit.value, int)):
        return False
    most = span[1] or highest_limit(diff) - 1
    fits = span[0] <= fact.value <= most and (not limit or fact.value < limit.value)
    return fits and has(diff, lambda model: model.takes_budget) and may_reason(diff)


def overshoots(diff: Diff, asked: Fact, given: Fact | None) -> object:
    """Where a size must change, little or none stays little and much stays much, if the model has such a size."""
    model = diff.route.model
    if not (model and given):
        return False
    if given.kind == "reasoning.budget":
        has_less = model.budget_range and model.budget_range[0] <= LEAST_BUDGET
        return asked.value == "off" and has_less and lies_in(given, _AMPLE_BUDGET, inf)
    offered = model.efforts or ()
    is_raised = "low" in offered and asked.value in ("off", *_LITTLE) and given.value in ("medium", *_MUCH)
    is_lowered = "high" in offered and asked.value in _MUCH and given.value in (*_LITTLE, "medium")
    return is_raised or (is_lowered and may_reason(diff) and not _is_off(diff))


def leaves_much(diff: Diff, asked: Fact) -> object:
    """To drop a request for little or none is to ask for the model's default. An adapter may refuse it instead."""
    model = diff.route.model
    if diff.is_refusal or not model or model.inferred or asked.value not in ("off", *_LITTLE):
        return False
    is_unsized = not diff.output.of("reasoning.mode", "reasoning.effort", "reasoning.budget")
    is_much = model.default_effort in ("medium", *_MUCH) and "low" in (model.efforts or ())
    return is_unsized and is_much and not diff.route.hosted


def _is_off(diff: Diff) -> bool:
    """Only Messages has an effort beside a switch that is off."""
    return diff.route.cross_format and any(mode.value == "off" for mode in diff.source.of("reasoning.mode"))


def has_another_size(diff: Diff, size: Fact) -> object:
    """An effort and a budget stand for each other, so the model can be asked in the one that it takes."""
    route, sizes = diff.route, ("reasoning.effort", "reasoning.budget")
    if size.kind not in sizes or diff.output.of("reasoning.mode", *sizes) or route.hosted or not route.model:
        return False
    # Claude's effort also governs answers without thinking, and the least effort may as well be none.
    is_effort = size.value in ("low", "medium", "high") and not route.source.reasoning_restricts_request
    is_asked = is_effort or lies_in(size, LEAST_BUDGET, inf)
    limit = diff.source.first("setting.max_tokens")
    has_room = not limit or lies_in(limit, SAFE_OUTPUT_LIMIT, inf)
    is_off = route.model.reasons and route.model.reasons_by_default is False
    # Google's own Chat endpoint gives Gemini 2.5 a budget for an effort. Its default may serve for a larger one.
    is_too_much = (
        is_effort and size.value == "low" and route.model.budget_range and route.model.reasons_by_default
    )
    is_needed = (is_asked and is_off) or is_too_much
    return is_needed and has_room and not diff.source.first("reasoning.mode") and may_reason(diff)
