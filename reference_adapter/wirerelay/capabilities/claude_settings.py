"""Fits the output limit, thinking, effort and sampling to a Claude model and to the API's version."""

from typing import cast

from msgspec import Struct

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Effort, Json
from wirerelay.canonical.paths import Path
from wirerelay.canonical.request import Request
from wirerelay.capabilities.catalogue import find_model
from wirerelay.capabilities.efforts import BUDGETS, effort_for, nearest_effort
from wirerelay.capabilities.model import UNKNOWN
from wirerelay.errors import UnconvertibleError
from wirerelay.options import claude_limit

FIRST_VERSION_WITHOUT_SAMPLING = "2026-10-21"
LEAST_BUDGET = 1024
_INTERLEAVING_BETA = "interleaved-thinking-2025-05-14"
_BUDGET_SHARE = 0.8  # of the limit, where the budget must shrink: the rest is for the answer
_LEAST_TOP_P_WHILE_THINKING = 0.95
_EFFORTS: tuple[Effort, ...] = ("low", "medium", "high", "xhigh", "max")
_SWITCHES = ("budget", "effort", "reasoning", "show_thoughts")
_ANY_SWITCH = frozenset(_SWITCHES)


class Obstacles(Struct):
    """What in a request does not go with thinking. Only a prefill rules out adaptive thinking too."""

    prefill: bool = False
    forced_tool: bool = False
    unsigned_loop: Path | None = None  # the turn that began the tool loop in progress, without thinking


def wants_reasoning_fitted(request: Request) -> bool:
    return not _ANY_SWITCH.isdisjoint(request.settings)


def interleaves(request: Request, job: Job) -> bool:
    """Whether Claude thinks between calls. The budget then covers the whole turn, and may pass the limit."""
    is_asked = _INTERLEAVING_BETA in job.options.anthropic_beta
    return is_asked and bool(request.tools) and "interleaves" in job.facts.quirks


def output_limit(request: Request, job: Job) -> int:
    limit, most = request.settings.pop("max_tokens", None), job.facts.max_output_tokens
    if limit is not None:
        if 0 < limit <= (most or limit):
            return limit
        fitted = max(1, min(limit, most or limit))
        job.report("setting_adjusted", request.at["max_tokens"], f"the output limit is now {fitted}")
        return fitted
    if limit := claude_limit(job.options, job.model):
        return min(limit, most or limit)
    most = (
        most or (find_model(job.model or "") or UNKNOWN).max_output_tokens
    )  # another maker's, on this format
    if most is None:
        raise UnconvertibleError(
            f"Messages demands `max_tokens`, and that of {job.model} is not known: "
            "set a limit in the request, or set Options.claude_max_tokens",
            (),
        )
    job.report("claude_max_tokens_defaulted", ("max_tokens",), f"`max_tokens` is {most}, the model's most")
    return most


def fit_reasoning(request: Request, body: Json, obstacles: Obstacles, job: Job) -> None:
    """Sets `thinking` and the effort, and may raise `max_tokens`."""
    settings, facts = request.settings, job.facts
    if "reasoning" not in facts.capabilities:
        for name in ("reasoning", "show_thoughts"):
            if settings.get(name) is False:
                del cast(Json, settings)[name]
        return
    at = next(request.at[name] for name in _SWITCHES if name in settings)
    switch = settings.pop("reasoning", None)
    if switch is False:
        _stop_thinking(request, body, job)
        return
    if not (switch or "effort" in settings or "budget" in settings or facts.reasons_by_default):
        if not settings["show_thoughts"]:
            del settings["show_thoughts"]
        return
    adaptive = facts is UNKNOWN or "adaptive" in facts.quirks
    budgeted = facts is UNKNOWN or facts.budget is not None
    hinders_budget = obstacles.forced_tool or obstacles.unsigned_loop is not None
    if obstacles.prefill or (hinders_budget and not adaptive):
        _give_way(request, at, obstacles, job)
        return
    if not adaptive or (budgeted and "budget" in settings and not hinders_budget):
        body["thinking"] = {"type": "enabled", "budget_tokens": _fit_budget(request, body, at, job)}
    else:
        body["thinking"] = {"type": "adaptive"}
        _budget_as_effort(request, job)
    if facts.efforts or facts is UNKNOWN:
        _fit_effort(request, body, facts.efforts or _EFFORTS, job)
    if (show := settings.pop("show_thoughts", None)) is not None:
        body["thinking"]["display"] = "summarized" if show else "omitted"


def fit_sampling(request: Request, body: Json, job: Job) -> None:
    """What the model or the version refuses stays among the settings, and so is reported."""
    settings, facts = request.settings, job.facts
    if job.options.anthropic_version >= FIRST_VERSION_WITHOUT_SAMPLING:
        return
    thinks = "thinking" in body and body["thinking"]["type"] != "disabled"
    temperature = settings.get("temperature")
    if temperature is not None and "temperature" in facts.parameters and (temperature == 1 or not thinks):
        body["temperature"] = _within(request, "temperature", 0, job)
    has_its_sampler = "temperature" in body and "one_sampler" in facts.quirks
    if "top_p" in settings and "top_p" in facts.parameters and not has_its_sampler:
        body["top_p"] = _within(request, "top_p", _LEAST_TOP_P_WHILE_THINKING if thinks else 0, job)
    if settings.get("top_k", -1) >= 0 and "top_k" in facts.parameters and not thinks:
        body["top_k"] = settings.pop("top_k")


def _within(request: Request, name: str, least: float, job: Job) -> float:
    value: float = cast(Json, request.settings).pop(name)
    if least <= value <= 1:
        return value
    job.report("setting_adjusted", request.at[name], f"Claude takes `{name}` from {least} to 1 here")
    return max(least, min(value, 1))


def _stop_thinking(request: Request, body: Json, job: Job) -> None:
    settings, facts = request.settings, job.facts
    settings.pop("show_thoughts", None)
    if facts.can_stop_reasoning:
        body["thinking"] = {"type": "disabled"}
    else:
        message = f"{job.model} cannot stop thinking, so it is asked to think as little as it can"
        job.report("reasoning_adjusted", request.at["reasoning"], message)
        if "between_tools" in facts.quirks:
            body["thinking"] = {"type": "between_tools"}
        elif "effort" not in settings:
            request.set("effort", "low", request.at["reasoning"])
    if facts.efforts:
        _fit_effort(
            request, body, _EFFORTS[:3] if "top_efforts_think" in facts.quirks else facts.efforts, job
        )


def _give_way(request: Request, at: Path, obstacles: Obstacles, job: Job) -> None:
    """Going without thinking changes less than going without the prefill, the tool choice or the turn."""
    if obstacles.prefill:
        code, reason = "reasoning_adjusted", "Claude does not think after a final assistant turn"
    elif obstacles.forced_tool:
        code, reason = "reasoning_adjusted", "this model does not think when a tool is forced"
    else:
        code, reason = "signature_missing", "the tool loop in progress has no thinking with a signature"
    places = {at, *(request.at[name] for name in _SWITCHES if name in request.at)}
    for name in _SWITCHES:
        cast(Json, request.settings).pop(name, None)
    for place in sorted(places, key=str):
        job.report(code, place, f"thinking is off: {reason}")


def _fit_budget(request: Request, body: Json, at: Path, job: Job) -> int:
    settings, facts = request.settings, job.facts
    asked = settings.pop("budget", None)
    wanted = asked or BUDGETS[settings.get("effort", "medium")]
    if not asked and not facts.efforts:
        settings.pop("effort", None)  # the budget says it
    least, most = facts.budget or (LEAST_BUDGET, max(wanted, LEAST_BUDGET))
    budget, limit = max(least, min(wanted, most)), body["max_tokens"]
    if budget >= limit and not (asked and interleaves(request, job)):
        if limit > least and "max_tokens" in request.at:
            budget = max(least, int(limit * _BUDGET_SHARE))
        else:
            # A limit that the host supplied is a default, and yields to the client's budget.
            budget = least if "max_tokens" in request.at else budget
            raised = body["max_tokens"] = min(budget + limit, facts.max_output_tokens or budget + limit)
            budget = min(budget, raised - 1)
            if raised != limit:
                message = f"the output limit is now {raised}, to leave room for {budget} tokens of thinking"
                job.report("claude_max_tokens_raised", request.at.get("max_tokens", at), message)
    if budget != wanted:
        job.report("claude_budget_adjusted", at, f"the thinking budget is {budget}, and not {wanted}")
    return budget


def _budget_as_effort(request: Request, job: Job) -> None:
    budget = request.settings.pop("budget", None)
    if budget is None:
        return
    at = request.at["budget"]
    if "effort" not in request.settings:
        request.set("effort", effort_for(budget), at)
    job.report("reasoning_adjusted", at, f"{job.model} takes no budget here, so an effort stands for it")


def _fit_effort(request: Request, body: Json, offered: tuple[Effort, ...], job: Job) -> None:
    asked = request.settings.pop("effort", None)
    if asked is None:
        return
    effort = body.setdefault("output_config", {})["effort"] = nearest_effort(asked, offered)
    if effort != asked:
        job.report(
            "reasoning_adjusted", request.at["effort"], f"the nearest effort of {job.model} is {effort}"
        )
