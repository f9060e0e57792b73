"""Fits the output limit, thinking, effort and sampling to a Claude model and to the API's version."""

from typing import cast

from msgspec import Struct

from wirerelay.conversion import Conversion
from wirerelay.errors import UnconvertibleError
from wirerelay.model.names import Effort, Json, Path
from wirerelay.model.request import Request
from wirerelay.options import claude_limit
from wirerelay.profiles.catalogue import find_model
from wirerelay.profiles.model import BUDGETS, UNKNOWN, effort_for, nearest_effort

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

    prefill: bool
    forced_tool: bool
    unsigned_loop: Path | None  # the turn that began the tool loop in progress, without thinking


def wants_reasoning_fitted(request: Request) -> bool:
    return not _ANY_SWITCH.isdisjoint(request.settings)


def interleaves(request: Request, ctx: Conversion) -> bool:
    """Whether Claude thinks between calls. The budget then covers the whole turn, and may pass the limit."""
    is_asked = _INTERLEAVING_BETA in ctx.options.anthropic_beta
    return is_asked and bool(request.tools) and "interleaves" in ctx.profile.quirks


def output_limit(request: Request, ctx: Conversion) -> int:
    limit, most = request.settings.pop("max_tokens", None), ctx.profile.max_output_tokens
    if limit is not None:
        if 0 < limit <= (most or limit):
            return limit
        fitted = max(1, min(limit, most or limit))
        ctx.report("setting_adjusted", request.at["max_tokens"], f"the output limit is now {fitted}")
        return fitted
    if limit := claude_limit(ctx.options, ctx.model):
        return min(limit, most or limit)
    most = (
        most or (find_model(ctx.model or "") or UNKNOWN).max_output_tokens
    )  # another maker's, on this format
    if most is None:
        raise UnconvertibleError(
            f"Messages demands `max_tokens`, and that of {ctx.model} is not known: "
            "set a limit in the request, or set Options.claude_max_tokens",
            (),
        )
    ctx.report("claude_max_tokens_defaulted", ("max_tokens",), f"`max_tokens` is {most}, the model's most")
    return most


def fit_reasoning(request: Request, body: Json, obstacles: Obstacles, ctx: Conversion) -> None:
    """Sets `thinking` and the effort, and may raise `max_tokens`."""
    settings, profile = request.settings, ctx.profile
    if "reasoning" not in profile.capabilities:
        for name in ("reasoning", "show_thoughts"):
            if settings.get(name) is False:
                del cast(Json, settings)[name]
        return
    at = next(request.at[name] for name in _SWITCHES if name in settings)
    switch = settings.pop("reasoning", None)
    if switch is False:
        _stop_thinking(request, body, ctx)
        return
    if not (switch or "effort" in settings or "budget" in settings or profile.reasons_by_default):
        if not settings["show_thoughts"]:
            del settings["show_thoughts"]
        return
    adaptive = profile is UNKNOWN or "adaptive" in profile.quirks
    budgeted = profile is UNKNOWN or profile.budget is not None
    hinders_budget = obstacles.forced_tool or obstacles.unsigned_loop is not None
    if obstacles.prefill or (hinders_budget and not adaptive):
        _give_way(request, at, obstacles, ctx)
        return
    if not adaptive or (budgeted and "budget" in settings and not hinders_budget):
        body["thinking"] = {"type": "enabled", "budget_tokens": _fit_budget(request, body, at, ctx)}
    else:
        body["thinking"] = {"type": "adaptive"}
        _budget_as_effort(request, ctx)
    if profile.efforts or profile is UNKNOWN:
        _fit_effort(request, body, profile.efforts or _EFFORTS, ctx)
    if (show := settings.pop("show_thoughts", None)) is not None:
        body["thinking"]["display"] = "summarized" if show else "omitted"


def fit_sampling(request: Request, body: Json, ctx: Conversion) -> None:
    """What the model or the version refuses stays among the settings, and so is reported."""
    settings, profile = request.settings, ctx.profile
    if ctx.options.anthropic_version >= FIRST_VERSION_WITHOUT_SAMPLING:
        return
    thinks = "thinking" in body and body["thinking"]["type"] != "disabled"
    temperature = settings.get("temperature")
    if temperature is not None and "temperature" in profile.parameters and (temperature == 1 or not thinks):
        body["temperature"] = _within(request, "temperature", 0, ctx)
    has_its_sampler = "temperature" in body and "one_sampler" in profile.quirks
    if "top_p" in settings and "top_p" in profile.parameters and not has_its_sampler:
        body["top_p"] = _within(request, "top_p", _LEAST_TOP_P_WHILE_THINKING if thinks else 0, ctx)
    if settings.get("top_k", -1) >= 0 and "top_k" in profile.parameters and not thinks:
        body["top_k"] = settings.pop("top_k")


def _within(request: Request, name: str, least: float, ctx: Conversion) -> float:
    value: float = cast(Json, request.settings).pop(name)
    if least <= value <= 1:
        return value
    ctx.report("setting_adjusted", request.at[name], f"Claude takes `{name}` from {least} to 1 here")
    return max(least, min(value, 1))


def _stop_thinking(request: Request, body: Json, ctx: Conversion) -> None:
    settings, profile = request.settings, ctx.profile
    settings.pop("show_thoughts", None)
    if profile.can_stop_reasoning:
        body["thinking"] = {"type": "disabled"}
    else:
        message = f"{ctx.model} cannot stop thinking, so it is asked to think as little as it can"
        ctx.report("reasoning_adjusted", request.at["reasoning"], message)
        if "between_tools" in profile.quirks:
            body["thinking"] = {"type": "between_tools"}
        elif "effort" not in settings:
            request.set("effort", "low", request.at["reasoning"])
    if profile.efforts:
        _fit_effort(
            request, body, _EFFORTS[:3] if "top_efforts_think" in profile.quirks else profile.efforts, ctx
        )


def _give_way(request: Request, at: Path, obstacles: Obstacles, ctx: Conversion) -> None:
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
        ctx.report(code, place, f"thinking is off: {reason}")


def _fit_budget(request: Request, body: Json, at: Path, ctx: Conversion) -> int:
    settings, profile = request.settings, ctx.profile
    asked = settings.pop("budget", None)
    wanted = asked or BUDGETS[settings.get("effort", "medium")]
    if not asked and not profile.efforts:
        settings.pop("effort", None)  # the budget says it
    least, most = profile.budget or (LEAST_BUDGET, max(wanted, LEAST_BUDGET))
    budget, limit = max(least, min(wanted, most)), body["max_tokens"]
    if budget >= limit and not (asked and interleaves(request, ctx)):
        if limit > least and "max_tokens" in request.at:
            budget = max(least, int(limit * _BUDGET_SHARE))
        else:
            # A limit that the host supplied is a default, and yields to the client's budget.
            budget = least if "max_tokens" in request.at else budget
            raised = body["max_tokens"] = min(budget + limit, profile.max_output_tokens or budget + limit)
            budget = min(budget, raised - 1)
            if raised != limit:
                message = f"the output limit is now {raised}, to leave room for {budget} tokens of thinking"
                ctx.report("claude_max_tokens_raised", request.at.get("max_tokens", at), message)
    ceiling = profile.max_output_tokens
    if "max_tokens" not in request.at and ceiling and 0 < ceiling - budget < least:
        budget = max(least, int(ceiling * _BUDGET_SHARE))  # or the answer would have no room
    if budget != wanted:
        ctx.report("claude_budget_adjusted", at, f"the thinking budget is {budget}, and not {wanted}")
    return budget


def _budget_as_effort(request: Request, ctx: Conversion) -> None:
    budget = request.settings.pop("budget", None)
    if budget is None:
        return
    at = request.at["budget"]
    if "effort" not in request.settings:
        request.set("effort", effort_for(budget), at)
    ctx.report("reasoning_adjusted", at, f"{ctx.model} takes no budget here, so an effort stands for it")


def _fit_effort(request: Request, body: Json, offered: tuple[Effort, ...], ctx: Conversion) -> None:
    asked = request.settings.pop("effort", None)
    if asked is None:
        return
    effort = body.setdefault("output_config", {})["effort"] = nearest_effort(asked, offered)
    if effort != asked:
        ctx.report(
            "reasoning_adjusted", request.at["effort"], f"the nearest effort of {ctx.model} is {effort}"
        )


def limit_for_new_model(request: Request, changes: Json, ctx: Conversion) -> Json:
    """The client chose its limit for another model. It stays if the thinking budget would not fit under less."""
    most, settings = ctx.profile.max_output_tokens, request.settings
    budget = 0 if interleaves(request, ctx) else settings.get("budget", 0)
    if "max_tokens" in changes or not most or not budget < most < settings.get("max_tokens", 0):
        return {}
    ctx.report("setting_adjusted", ("max_tokens",), f"the output limit is now {most}")
    return {"max_tokens": most}
