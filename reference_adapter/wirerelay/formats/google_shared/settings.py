"""Fits reasoning and sampling to a Gemini model. Each function pops the settings that it deals with."""

from collections.abc import Mapping
from typing import cast

from msgspec import Struct

from wirerelay.conversion import Conversion
from wirerelay.model.names import Effort, Json
from wirerelay.model.request import Request
from wirerelay.profiles.model import BUDGETS, UNKNOWN, effort_for, nearest_effort

DYNAMIC = -1
_LEVELS: tuple[Effort, ...] = ("minimal", "low", "medium", "high", "xhigh")
_MOST_STOPS = 5
_RANGES: dict[str, tuple[float, float]] = {
    "temperature": (0, 2),
    "top_p": (0, 1),
    "seed": (-(2**31), 2**31 - 1),
    "presence_penalty": (-2, 1.99),
    "frequency_penalty": (-2, 1.99),
    "candidates": (1, 8),
    "top_logprobs": (0, 20),
}


class Thinking(Struct):
    """At most one of `level` and `budget` is set."""

    level: Effort | None = None
    budget: int | None = None
    show: bool | None = None


def fit_sampling(request: Request, fields: Mapping[str, str], ctx: Conversion) -> Json:
    """`fields` has the format's name for each setting that it can say."""
    settings, config = cast(Json, request.settings), {}
    for name in list(settings):
        if name not in fields or (name != "max_tokens" and name not in ctx.profile.parameters):
            continue
        value = config[fields[name]] = settings.pop(name)
        if name == "stop" and len(value) > _MOST_STOPS:
            config[fields[name]] = value[:_MOST_STOPS]
            ctx.report("stop_sequences_omitted", request.at[name], f"Gemini takes {_MOST_STOPS} of them")
        elif name == "max_tokens" or name in _RANGES:
            least, most = _RANGES.get(name) or (1, ctx.profile.max_output_tokens or 2**31 - 1)
            if not least <= value <= most:
                fitted = config[fields[name]] = min(max(value, least), most)
                ctx.report(
                    "setting_adjusted", request.at[name], f"{value} is out of range, and became {fitted}"
                )
    return config


def fit_thinking(request: Request, ctx: Conversion, *, has_budgets: bool) -> Thinking:
    """`has_budgets` says whether the format has a field for a budget."""
    settings, profile = request.settings, ctx.profile
    if "reasoning" not in profile.capabilities:
        if settings.get("reasoning") is False:
            del settings["reasoning"]
        if settings.get("show_thoughts") is False:
            del settings["show_thoughts"]
        return Thinking()
    thinking = Thinking(show=settings.pop("show_thoughts", None))
    budgets = has_budgets and (profile.budget is not None or profile is UNKNOWN)
    levels = profile.efforts or (_LEVELS if profile is UNKNOWN else ())
    if not has_budgets and not levels and profile.budget:
        levels = ("low", "medium", "high")  # Interactions turns them into budgets itself
    switch = settings.pop("reasoning", None)
    if switch is False:
        _turn_off(thinking, request, budgets, levels, ctx)
    elif budgets and "budget" in settings:
        thinking.budget = _fit_budget(settings.pop("budget"), "budget", request, ctx)
    elif levels and "effort" in settings:
        effort = settings.pop("effort")
        thinking.level = nearest_effort(effort, levels)
        if thinking.level != effort:
            ctx.report("reasoning_adjusted", request.at["effort"], f"{effort} became {thinking.level}")
    elif levels and "budget" in settings:
        thinking.level = nearest_effort(effort_for(settings.pop("budget")), levels)
        ctx.report(
            "reasoning_adjusted", request.at["budget"], f"the budget became the level {thinking.level}"
        )
    elif budgets and "effort" in settings:
        thinking.budget = _fit_budget(BUDGETS[settings.pop("effort")], "effort", request, ctx)
    elif switch and budgets and not profile.efforts:
        thinking.budget = DYNAMIC
    elif switch and levels and not profile.reasons_by_default:
        thinking.level = nearest_effort("medium", levels)
    if thinking.budget == 0:
        thinking.show = None  # there are no thoughts to show, and Gemini refuses to be asked for them
    return thinking


def _turn_off(
    thinking: Thinking, request: Request, budgets: bool, levels: tuple[Effort, ...], ctx: Conversion
) -> None:
    profile = ctx.profile
    if budgets and profile.can_stop_reasoning:
        thinking.budget = 0
    elif profile.reasons_by_default or profile is UNKNOWN:
        if levels:
            thinking.level = levels[0]
        elif profile.budget:
            thinking.budget = profile.budget[0]
        message = "the model cannot stop reasoning here, so it reasons as little as it can"
        ctx.report("reasoning_adjusted", request.at["reasoning"], message)


def _fit_budget(budget: int, setting: str, request: Request, ctx: Conversion) -> int:
    least, most = ctx.profile.budget or (budget, budget)
    fitted = min(max(budget, least), most)
    if fitted != budget:
        ctx.report("reasoning_adjusted", request.at[setting], f"a budget of {budget} became {fitted}")
    return fitted
