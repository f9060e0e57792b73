"""Fits reasoning and sampling to a Gemini model. Each function pops the settings that it deals with."""

from collections.abc import Mapping
from typing import cast

from msgspec import Struct

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Effort, Json
from wirerelay.canonical.request import Request
from wirerelay.capabilities.efforts import BUDGETS, effort_for, nearest_effort
from wirerelay.capabilities.model import UNKNOWN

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


def fit_sampling(request: Request, fields: Mapping[str, str], job: Job) -> Json:
    """`fields` has the format's name for each setting that it can say."""
    settings, config = cast(Json, request.settings), {}
    for name in list(settings):
        if name not in fields or (name != "max_tokens" and name not in job.facts.parameters):
            continue
        value = config[fields[name]] = settings.pop(name)
        if name == "stop" and len(value) > _MOST_STOPS:
            config[fields[name]] = value[:_MOST_STOPS]
            job.report("stop_sequences_omitted", request.at[name], f"Gemini takes {_MOST_STOPS} of them")
        elif name == "max_tokens" or name in _RANGES:
            least, most = _RANGES.get(name) or (1, job.facts.max_output_tokens or 2**31 - 1)
            if not least <= value <= most:
                fitted = config[fields[name]] = min(max(value, least), most)
                job.report(
                    "setting_adjusted", request.at[name], f"{value} is out of range, and became {fitted}"
                )
    return config


def fit_thinking(request: Request, job: Job, *, has_budgets: bool) -> Thinking:
    """`has_budgets` says whether the format has a field for a budget."""
    settings, facts = request.settings, job.facts
    if "reasoning" not in facts.capabilities:
        if settings.get("reasoning") is False:
            del settings["reasoning"]
        if settings.get("show_thoughts") is False:
            del settings["show_thoughts"]
        return Thinking()
    thinking = Thinking(show=settings.pop("show_thoughts", None))
    budgets = has_budgets and (facts.budget is not None or facts is UNKNOWN)
    levels = facts.efforts or (_LEVELS if facts is UNKNOWN else ())
    if not has_budgets and not levels and facts.budget:
        levels = ("low", "medium", "high")  # Interactions turns them into budgets itself
    switch = settings.pop("reasoning", None)
    if switch is False:
        _turn_off(thinking, request, budgets, levels, job)
    elif budgets and "budget" in settings:
        thinking.budget = _fit_budget(settings.pop("budget"), "budget", request, job)
    elif levels and "effort" in settings:
        effort = settings.pop("effort")
        thinking.level = nearest_effort(effort, levels)
        if thinking.level != effort:
            job.report("reasoning_adjusted", request.at["effort"], f"{effort} became {thinking.level}")
    elif levels and "budget" in settings:
        thinking.level = nearest_effort(effort_for(settings.pop("budget")), levels)
        job.report(
            "reasoning_adjusted", request.at["budget"], f"the budget became the level {thinking.level}"
        )
    elif budgets and "effort" in settings:
        thinking.budget = _fit_budget(BUDGETS[settings.pop("effort")], "effort", request, job)
    elif switch and budgets and not facts.efforts:
        thinking.budget = DYNAMIC
    elif switch and levels and not facts.reasons_by_default:
        thinking.level = nearest_effort("medium", levels)
    if thinking.budget == 0:
        thinking.show = None  # there are no thoughts to show, and Gemini refuses to be asked for them
    return thinking


def _turn_off(
    thinking: Thinking, request: Request, budgets: bool, levels: tuple[Effort, ...], job: Job
) -> None:
    facts = job.facts
    if budgets and facts.can_stop_reasoning:
        thinking.budget = 0
    elif facts.reasons_by_default or facts is UNKNOWN:
        if levels:
            thinking.level = levels[0]
        elif facts.budget:
            thinking.budget = facts.budget[0]
        message = "the model cannot stop reasoning here, so it reasons as little as it can"
        job.report("reasoning_adjusted", request.at["reasoning"], message)


def _fit_budget(budget: int, setting: str, request: Request, job: Job) -> int:
    least, most = job.facts.budget or (budget, budget)
    fitted = min(max(budget, least), most)
    if fitted != budget:
        job.report("reasoning_adjusted", request.at[setting], f"a budget of {budget} became {fitted}")
    return fitted
