"""The canonical request into a Messages one."""

from typing import cast

from msgspec import Raw

from wirerelay.conversion import Conversion
from wirerelay.formats.messages.encode_turns import encode_system, encode_turns, unsigned_loop
from wirerelay.formats.messages.schemas import StrictAllowance, input_schema, output_schema
from wirerelay.formats.messages.settings import (
    Obstacles,
    fit_reasoning,
    fit_sampling,
    output_limit,
    wants_reasoning_fitted,
)
from wirerelay.model.names import Json
from wirerelay.model.parts import Media, Text, ToolCall, ToolResult
from wirerelay.model.request import Request, Tool
from wirerelay.wire.arguments import renamed

_MAX_MARKERS = 4
_TIERS = {"auto": "auto", "default": "standard_only", "standard": "standard_only"}
_LONGEST_USER = 256
_ABOUT_TOOLS = frozenset(("tool_choice", "one_call", "web_search", "code_execution", "url_fetch"))
_HOSTED = {
    "code_execution": {"type": "code_execution_20250825", "name": "code_execution"},
    "url_fetch": {"type": "web_fetch_20250910", "name": "web_fetch"},
}


def encode_request(request: Request, ctx: Conversion) -> Json:
    settings = request.settings
    body: Json = {"model": ctx.model, "max_tokens": output_limit(request, ctx)}
    if len(request.cache_markers) >= _MAX_MARKERS:
        _limit_markers(request, ctx)
    if "output" in settings:
        _output(request, body, ctx)
    if request.instructions and (system := encode_system(request.instructions, ctx)):
        body["system"] = system
    takes_prefill = "prefill" in ctx.profile.capabilities and "output_config" not in body
    body["messages"] = encode_turns(request.turns, takes_prefill, ctx)
    if request.tools or not _ABOUT_TOOLS.isdisjoint(settings):
        encode_tools(request, body, ctx)
    if not settings:
        return body
    if wants_reasoning_fitted(request):
        obstacles = Obstacles(
            prefill=body["messages"][-1]["role"] == "assistant",
            forced_tool="tool_choice" in body and body["tool_choice"]["type"] in ("any", "tool"),
            unsigned_loop=unsigned_loop(
                [request.earlier, *request.turns] if request.earlier else request.turns
            ),
        )
        fit_reasoning(request, body, obstacles, ctx)
    fit_sampling(request, body, ctx)
    if settings:
        _plain_settings(request, body, ctx)
    return body


def _plain_settings(request: Request, body: Json, ctx: Conversion) -> None:
    settings = request.settings
    if settings.pop("stream", None):
        body["stream"] = True
    if stop := settings.pop("stop", None):
        if kept := [sequence for sequence in stop if sequence.strip()]:
            body["stop_sequences"] = kept
        if len(kept) < len(stop):
            message = "Messages takes no stop sequence of white space alone"
            ctx.report("stop_sequences_omitted", request.at["stop"], message)
    if "user" in settings and len(settings["user"]) <= _LONGEST_USER:
        body["metadata"] = {"user_id": settings.pop("user")}
    if settings.get("service_tier") in _TIERS:
        body["service_tier"] = _TIERS[settings.pop("service_tier")]
    if "cache" in settings:
        body["cache_control"] = settings.pop("cache")
    if settings.get("store") is False:
        del settings["store"]  # Messages stores nothing


def _output(request: Request, body: Json, ctx: Conversion) -> None:
    output, at = request.settings["output"], request.at["output"]
    if output.schema is None or "structured_final" not in ctx.profile.capabilities:
        return
    del request.settings["output"]
    schema = output_schema(output.schema, output.schema_at, ctx)
    if schema is None:
        message = "Anthropic cannot enforce a schema that is recursive or allows any value"
        ctx.report("structured_output_omitted", at, message)
        return
    if output.description and schema.setdefault("description", output.description) != output.description:
        ctx.report("field_omitted", (*output.schema_at[:-1], "description"), "the schema has its own")
    body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}


def _limit_markers(request: Request, ctx: Conversion) -> None:
    """The last ones stay, since each caches all that comes before it."""
    marked: list[Tool | Text | Media | ToolCall | ToolResult] = [tool for tool in request.tools if tool.cache]
    for turn in (*request.instructions, *request.turns):
        for part in turn.parts:
            if isinstance(part, ToolResult):
                marked += [inner for inner in part.content if inner.cache]
            if isinstance(part, Text | Media | ToolCall | ToolResult) and part.cache:
                marked.append(part)
    room = _MAX_MARKERS - ("cache" in request.settings)
    places = set(request.cache_markers)
    for holder in marked[:-room]:
        holder.cache = None
        at = (*holder.at, "cache_control")
        message = f"Messages takes {_MAX_MARKERS} cache markers"
        ctx.report("cache_marker_omitted", at if at in places else holder.at, message)


def encode_tools(request: Request, body: Json, ctx: Conversion) -> None:
    settings, offered = request.settings, request.tools
    choice = settings.pop("tool_choice", None)
    if choice and choice.names and (choice.mode != "required" or len(choice.names) > 1):
        # Messages has no list of allowed tools, so the others are not offered.
        allowed = set(choice.names)
        offered = [tool for tool in offered if tool.name in allowed]
    tools = _own_tools(offered, request, ctx) if offered else []
    if ctx.argument_aliases:
        _alias_earlier_calls(body["messages"], ctx.argument_aliases)
    if "web_search" in settings or "code_execution" in settings or "url_fetch" in settings:
        tools += _hosted_tools(request, ctx)
    one_call = settings.pop("one_call", False)
    if not tools:
        if choice and choice.mode == "required":
            ctx.report("tool_choice_changed", request.at["tool_choice"], "no tool is left to call")
        return
    body["tools"] = tools
    if choice is None and not one_call:
        return
    encoded: Json = {"type": choice.mode if choice else "auto"}
    if choice and choice.mode == "required":
        if "forced_tool_choice" not in ctx.profile.capabilities:
            ctx.report(
                "tool_choice_changed", request.at["tool_choice"], f"{ctx.model} cannot be made to call"
            )
            encoded = {"type": "auto"}
        else:
            encoded = {"type": "tool", "name": choice.names[0]} if len(choice.names) == 1 else {"type": "any"}
    if one_call and encoded["type"] != "none":
        encoded["disable_parallel_tool_use"] = True
    body["tool_choice"] = encoded


def _alias_earlier_calls(messages: list[Json], aliases: dict[str, dict[str, str]]) -> None:
    for message in messages:
        for block in message["content"] if isinstance(message["content"], list) else ():
            if block["type"] == "tool_use" and (own_by_alias := aliases.get(block["name"])):
                names = {own: legal for legal, own in own_by_alias.items()}
                block["input"] = Raw(renamed(str(block["input"], "utf-8"), names).encode())


def _own_tools(offered: list[Tool], request: Request, ctx: Conversion) -> list[Json]:
    tools = []
    allowance = None
    for tool in offered:
        encoded: Json = {"name": tool.name}
        if tool.description:
            encoded["description"] = tool.description
        encoded["input_schema"] = input_schema(tool, ctx)
        if tool.strict:
            allowance = allowance or StrictAllowance()
            _make_strict(tool, encoded, allowance, ctx)
        elif tool.strict is None and request.strict_by_default:
            ctx.report("default_differs", tool.strict_at or tool.at, "Messages is not `strict` unless asked")
        if tool.cache:
            encoded["cache_control"] = tool.cache
        tools.append(encoded)
    return tools


def _make_strict(tool: Tool, encoded: Json, allowance: StrictAllowance, ctx: Conversion) -> None:
    """A schema that cannot be enforced stays whole, so that the model still reads every constraint."""
    if "strict_tools" not in ctx.profile.capabilities:
        ctx.report("strict_mode_omitted", tool.strict_at or tool.at, f"{ctx.model} has no strict tools")
    elif (closed := allowance.admit(encoded["input_schema"])) is None:
        message = "the schema is outside the subset, or past the limits, of Anthropic's strict tools"
        ctx.report("strict_mode_omitted", tool.strict_at or tool.at, message)
    else:
        encoded["input_schema"], encoded["strict"] = closed, True


def _hosted_tools(request: Request, ctx: Conversion) -> list[Json]:
    """One whose name the client uses for a tool of its own stays among the settings, and so is reported."""
    settings, capabilities = cast(Json, request.settings), ctx.profile.capabilities
    taken = {tool.name for tool in request.tools}
    tools: list[Json] = []
    if "web_search" not in capabilities:
        return tools  # nor have these models any other hosted tool
    if "web_search" not in taken and settings.pop("web_search", None):
        tools.append(_web_search(request, ctx))
    for name, tool in _HOSTED.items():
        if tool["name"] not in taken and settings.pop(name, None):
            tools.append(dict(tool))
    return tools


def _web_search(request: Request, ctx: Conversion) -> Json:
    settings = request.settings
    tool: Json = {"type": ctx.options.claude_web_search, "name": "web_search"}
    if "search_max_uses" in settings:
        tool["max_uses"] = settings.pop("search_max_uses")
    # Anthropic takes one list or the other.
    if "search_allowed_domains" in settings:
        tool["allowed_domains"] = settings.pop("search_allowed_domains")
    elif "search_blocked_domains" in settings:
        tool["blocked_domains"] = settings.pop("search_blocked_domains")
    if place := settings.pop("search_location", None):
        tool["user_location"] = {"type": "approximate", **place}
    return tool
