"""Writes a Chat request, as far as the model and the host take it."""

from wirerelay.conversion import Conversion
from wirerelay.formats.chat.dialect import dialect_of
from wirerelay.formats.chat.encode_messages import encode_messages, takes_cache_markers
from wirerelay.formats.openai_shared.schemas import output_format, tool_schema
from wirerelay.formats.openai_shared.settings import (
    LONGEST_ID,
    TIERS,
    fit_effort,
    fit_sampling,
    hashed_id,
    metadata_fits,
)
from wirerelay.model.names import Json
from wirerelay.model.request import Request, Tool
from wirerelay.profiles.model import UNKNOWN
from wirerelay.wire import jsontext

_SAMPLING = (
    *("temperature", "top_p", "presence_penalty", "frequency_penalty"),
    *("seed", "stop", "candidates", "logprobs", "top_logprobs", "verbosity"),
)
_TIERS = TIERS | {"fast": "fast"}


def encode_request(request: Request, ctx: Conversion) -> Json:
    body: Json = {"model": ctx.model, "messages": encode_messages(request, ctx)}
    if request.tools:
        _add_tools(request, body, ctx)
    if request.settings or request.tools:
        encode_settings(request, body, ctx)
    return body


def _add_tools(request: Request, body: Json, ctx: Conversion) -> None:
    tools, settings = request.tools, request.settings
    choice = settings.pop("tool_choice", None)
    names = choice.names if choice else ()
    dialect = dialect_of(ctx)
    if choice and choice.mode == "required" and len(names) == 1:
        body["tool_choice"] = _named(names[0])
    elif choice and names and choice.mode != "none" and dialect.has_allowed_tools:
        allowed = {"mode": choice.mode, "tools": [_named(name) for name in names]}
        body["tool_choice"] = {"type": "allowed_tools", "allowed_tools": allowed}
    elif choice:
        body["tool_choice"] = choice.mode
        if names:  # other hosts have no `allowed_tools`
            chosen = set(names)
            tools = [tool for tool in tools if tool.name in chosen]
    if dialect.max_tools and len(tools) > dialect.max_tools:
        tools = _within_limit(tools, set(names), dialect.max_tools, ctx)
    body["tools"] = [_tool(tool, ctx) for tool in tools]
    if settings.pop("one_call", None):
        body["parallel_tool_calls"] = False


def _named(name: str) -> Json:
    return {"type": "function", "function": {"name": name}}


def _within_limit(tools: list[Tool], chosen: set[str], most: int, ctx: Conversion) -> list[Tool]:
    ranked = sorted(tools, key=lambda tool: tool.name not in chosen)
    for tool in ranked[most:]:
        ctx.report("tool_omitted", tool.at, f"chat takes at most {most} tools")
    return ranked[:most]


def _tool(tool: Tool, ctx: Conversion) -> Json:
    function: Json = {"name": tool.name}
    if tool.description:
        function["description"] = tool.description
    schema, strict = tool_schema(tool, ctx)
    if schema is not None:
        function["parameters"] = schema
    if tool.strict is not None:
        function["strict"] = strict
    encoded = {"type": "function", "function": function}
    if tool.cache and takes_cache_markers(ctx):
        encoded["cache_control"] = tool.cache
    return encoded


def encode_settings(request: Request, body: Json, ctx: Conversion) -> None:
    settings, dialect = request.settings, dialect_of(ctx)
    if "max_tokens" in settings:
        body[dialect.limit_field] = _limit(request, ctx)
    if settings.pop("stream", None):
        body["stream"], body["stream_options"] = True, {"include_usage": True}
    if not settings and not request.tools:
        return
    _add_sampling(request, body, _add_reasoning(request, body, ctx), ctx)
    if not settings:
        return
    if not request.tools and "tools" in ctx.profile.capabilities:
        _drop_tool_settings(request, ctx)
    if "web_search" in settings:
        _add_web_search(request, body, ctx)
    if "output" in settings:
        _add_output(request, body, ctx)
    _add_handling(request, body, ctx)


def _limit(request: Request, ctx: Conversion) -> int:
    asked = request.settings.pop("max_tokens")
    limit = max(1, min(asked, ctx.profile.max_output_tokens or asked))
    if limit != asked:
        ctx.report("setting_adjusted", request.at["max_tokens"], f"the limit of {asked} became {limit}")
    return limit


def _add_reasoning(request: Request, body: Json, ctx: Conversion) -> str | None:
    """Returns the effort at which the model will reason, if the request says."""
    settings = request.settings
    if dialect_of(ctx).has_reasoning_object:
        return _add_reasoning_object(request, body)
    if settings.get("show_thoughts") is False:
        del settings["show_thoughts"]
    effort = fit_effort(request, ctx)
    if request.tools and effort != "none":
        effort = _effort_beside_tools(request, effort, ctx)
    if effort:
        body["reasoning_effort"] = effort
    return effort


def _effort_beside_tools(request: Request, effort: str | None, ctx: Conversion) -> str | None:
    must_say_none = "chat_tools_without_reasoning" in ctx.profile.quirks
    if not must_say_none and not (effort and "chat_tools_without_effort" in ctx.profile.quirks):
        return effort
    asked = [request.at[name] for name in ("reasoning", "effort", "budget") if name in request.at]
    for at in asked or [("reasoning_effort",)]:
        ctx.report("reasoning_adjusted", at, f"on chat, {ctx.model} takes no reasoning effort beside tools")
    return "none" if must_say_none else None


def _add_reasoning_object(request: Request, body: Json) -> str | None:
    """OpenRouter fits an effort or a budget to the model itself, and takes only one of the two."""
    settings = request.settings
    reasoning: Json = {}
    switch = settings.pop("reasoning", None)
    if switch is False:
        reasoning["enabled"] = False
    elif "budget" in settings:
        reasoning["max_tokens"] = settings.pop("budget")
    elif "effort" in settings:
        reasoning["effort"] = settings.pop("effort")
    elif switch:
        reasoning["enabled"] = True
    if settings.pop("show_thoughts", None) is False:
        reasoning["exclude"] = True
    if reasoning:
        body["reasoning"] = reasoning
    return "none" if switch is False else reasoning.get("effort")


def _add_sampling(request: Request, body: Json, effort: str | None, ctx: Conversion) -> None:
    dialect = dialect_of(ctx)
    body |= fit_sampling(request, ctx, effort, (*_SAMPLING, "top_k") if dialect.has_top_k else _SAMPLING)
    if "candidates" in body:
        body["n"] = body.pop("candidates")
    if "top_logprobs" in body:
        body["logprobs"] = True
    if "stop" in body and (most := dialect.max_stops):
        for index in range(most, len(body["stop"])):
            message = f"chat takes at most {most} stop sequences"
            ctx.report("stop_sequences_omitted", (*request.at["stop"], index), message)
        body["stop"] = body["stop"][:most]


def _drop_tool_settings(request: Request, ctx: Conversion) -> None:
    """OpenAI refuses them without tools. Only a demand for a call still meant something."""
    request.settings.pop("one_call", None)
    choice = request.settings.pop("tool_choice", None)
    if choice and choice.mode == "required":
        ctx.report("tool_choice_changed", request.at["tool_choice"], "there is no function to call")


def _add_web_search(request: Request, body: Json, ctx: Conversion) -> None:
    settings = request.settings
    can_search = ctx.profile is UNKNOWN or "chat_web_search" in ctx.profile.quirks
    if not (can_search or dialect_of(ctx).searches):
        return
    del settings["web_search"]
    options = body["web_search_options"] = {}
    if size := settings.pop("search_context_size", None):
        options["search_context_size"] = size
    if location := settings.pop("search_location", None):
        options["user_location"] = {"type": "approximate", "approximate": location}


def _add_output(request: Request, body: Json, ctx: Conversion) -> None:
    output, at = request.settings.pop("output"), request.at["output"]
    capabilities = ctx.profile.capabilities
    if output.schema is not None and "structured_final" in capabilities:
        if fields := output_format(output, at, ctx):
            body["response_format"] = {"type": "json_schema", "json_schema": fields}
    elif output.schema is not None or "json_mode" not in capabilities:
        ctx.report("structured_output_omitted", at, f"{ctx.model} cannot be held to this output format")
    else:
        body["response_format"] = {"type": "json_object"}
        if b"json" not in jsontext.encode(body["messages"]).lower():
            first = (request.instructions or request.turns)[0]
            ctx.report(
                "content_supplied", first.at, "JSON mode needs a message that asks for JSON; one was added"
            )
            body["messages"].insert(0, {"role": "system", "content": "Answer in JSON."})


def _add_handling(request: Request, body: Json, ctx: Conversion) -> None:
    settings = request.settings
    if user := settings.pop("user", None):
        if len(user) > LONGEST_ID:
            user = hashed_id(user, request.at["user"], ctx)
        is_safety_id = request.at["user"] == ("safety_identifier",)
        body["safety_identifier" if is_safety_id else "user"] = user
    if dialect_of(ctx).has_cache_markers and "cache" in settings:
        body["cache_control"] = settings.pop("cache")
    if not dialect_of(ctx).has_account_settings:
        if settings.get("store") is False:
            del settings["store"]
        return
    if "store" in settings:
        body["store"] = settings.pop("store")
    if "cache_key" in settings:
        body["prompt_cache_key"] = settings.pop("cache_key")
    if settings.get("service_tier") in _TIERS:
        body["service_tier"] = _TIERS[settings.pop("service_tier")]
    if body.get("store") and "metadata" in settings and metadata_fits(settings["metadata"]):
        body["metadata"] = settings.pop("metadata")
