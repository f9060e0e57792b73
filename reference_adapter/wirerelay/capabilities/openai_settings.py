"""Fits reasoning and sampling to one of OpenAI's models, for Chat and Responses alike."""

from typing import cast

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.request import Request
from wirerelay.capabilities.efforts import effort_for, nearest_effort
from wirerelay.capabilities.model import UNKNOWN

_RANGES = {
    "temperature": (0, 2),
    "top_p": (0, 1),
    "presence_penalty": (-2, 2),
    "frequency_penalty": (-2, 2),
    "top_logprobs": (0, 20),
    "candidates": (1, 128),
}
_NOT_WHILE_REASONING = frozenset(
    {"temperature", "top_p", "presence_penalty", "frequency_penalty", "logprobs", "top_logprobs"}
)


def fit_effort(request: Request, job: Job) -> str | None:
    """Pops `reasoning`, `effort` and `budget`, and returns the effort to send, which may be `none`."""
    settings, facts = request.settings, job.facts
    switch = settings.pop("reasoning", None)
    effort = settings.pop("effort", None)
    budget = settings.pop("budget", None)
    if switch is None and effort is None and budget is None:
        return None
    sizes = [name for name, size in (("effort", effort), ("budget", budget)) if size]
    if switch is False:
        for name in sizes:
            job.report("reasoning_adjusted", request.at[name], "reasoning is switched off, so it has no size")
        return _least_effort(request, job)
    if not facts.efforts and facts is not UNKNOWN:
        for name in sizes if facts.reasons_by_default or not switch else ["reasoning", *sizes]:
            job.report("reasoning_adjusted", request.at[name], f"{job.model} takes no reasoning effort")
        return None
    if effort is None:
        if budget:
            job.report("reasoning_adjusted", request.at["budget"], "an effort stands for the budget")
            return nearest_effort(effort_for(budget), facts.efforts)
        return None if facts.reasons_by_default else nearest_effort("medium", facts.efforts)
    if budget:
        job.report("reasoning_adjusted", request.at["budget"], "the effort is sent, and not the budget")
    fitted = nearest_effort(effort, facts.efforts)
    if fitted != effort:
        job.report("reasoning_adjusted", request.at["effort"], f"{job.model} takes {fitted}, not {effort}")
    return fitted


def _least_effort(request: Request, job: Job) -> str | None:
    facts = job.facts
    if "reasoning" not in facts.capabilities:
        return None
    if facts.can_stop_reasoning:
        return "none"
    message = f"{job.model} cannot stop reasoning, so it reasons as little as it can"
    job.report("reasoning_adjusted", request.at["reasoning"], message)
    return facts.efforts[0] if facts.efforts else None


def fit_sampling(request: Request, job: Job, effort: str | None, names: tuple[str, ...]) -> Json:
    """Pops and returns, by their canonical names, those of `names` that the model takes at this effort."""
    settings, facts = cast(Json, request.settings), job.facts
    reasons = effort != "none" if effort else facts.reasons_by_default
    restricted = reasons and not facts.sampling_while_reasoning
    fitted: Json = {}
    for name in tuple(settings):
        if name in names and name in facts.parameters and not (restricted and name in _NOT_WHILE_REASONING):
            fitted[name] = value = settings.pop(name)
            limits = _RANGES.get(name)
            if limits and not limits[0] <= value <= limits[1]:
                fitted[name] = min(max(value, limits[0]), limits[1])
                job.report("setting_adjusted", request.at[name], f"{value} became {fitted[name]}")
    return fitted
