"""Tools, the client's and the hosted ones, and the choice among them."""

from typing import cast

from msgspec import Raw

from wirerelay.adapt.argument_names import renamed
from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.request import Request, Tool
from wirerelay.formats.messages.schemas import StrictAllowance, input_schema

_HOSTED = {
    "code_execution": {"type": "code_execution_20250825", "name": "code_execution"},
    "url_fetch": {"type": "web_fetch_20250910", "name": "web_fetch"},
}


def encode_tools(request: Request, body: Json, job: Job) -> None:
    settings, offered = request.settings, request.tools
    choice = settings.pop("tool_choice", None)
    if choice and choice.names and (choice.mode != "required" or len(choice.names) > 1):
        # Messages has no list of allowed tools, so the others are not offered.
        allowed = set(choice.names)
        offered = [tool for tool in offered if tool.name in allowed]
    tools = _own_tools(offered, job) if offered else []
    if job.argument_aliases:
        _alias_earlier_calls(body["messages"], job.argument_aliases)
    if "web_search" in settings or "code_execution" in settings or "url_fetch" in settings:
        tools += _hosted_tools(request, job)
    one_call = settings.pop("one_call", False)
    if not tools:
        if choice and choice.mode == "required":
            job.report("tool_choice_changed", request.at["tool_choice"], "no tool is left to call")
        return
    body["tools"] = tools
    if choice is None and not one_call:
        return
    said: Json = {"type": choice.mode if choice else "auto"}
    if choice and choice.mode == "required":
        if "forced_tool_choice" not in job.facts.capabilities:
            job.report(
                "tool_choice_changed", request.at["tool_choice"], f"{job.model} cannot be made to call"
            )
            said = {"type": "auto"}
        else:
            said = {"type": "tool", "name": choice.names[0]} if len(choice.names) == 1 else {"type": "any"}
    if one_call and said["type"] != "none":
        said["disable_parallel_tool_use"] = True
    body["tool_choice"] = said


def _alias_earlier_calls(messages: list[Json], aliases: dict[str, dict[str, str]]) -> None:
    for message in messages:
        for block in message["content"] if isinstance(message["content"], list) else ():
            if block["type"] == "tool_use" and (own_by_alias := aliases.get(block["name"])):
                names = {own: legal for legal, own in own_by_alias.items()}
                block["input"] = Raw(renamed(str(block["input"], "utf-8"), names).encode())


def _own_tools(offered: list[Tool], job: Job) -> list[Json]:
    tools = []
    allowance = None
    for tool in offered:
        said: Json = {"name": tool.name}
        if tool.description:
            said["description"] = tool.description
        said["input_schema"] = input_schema(tool, job)
        if tool.strict:
            allowance = allowance or StrictAllowance()
            _make_strict(tool, said, allowance, job)
        elif tool.strict is None and job.source == "responses":
            job.report("default_differs", tool.strict_at or tool.at, "Messages is not `strict` unless asked")
        if tool.cache:
            said["cache_control"] = tool.cache
        tools.append(said)
    return tools


def _make_strict(tool: Tool, said: Json, allowance: StrictAllowance, job: Job) -> None:
    """A schema that cannot be enforced stays whole, so that the model still reads every constraint."""
    if "strict_tools" not in job.facts.capabilities:
        job.report("strict_mode_omitted", tool.strict_at or tool.at, f"{job.model} has no strict tools")
    elif (closed := allowance.admit(said["input_schema"])) is None:
        message = "the schema is outside the subset, or past the limits, of Anthropic's strict tools"
        job.report("strict_mode_omitted", tool.strict_at or tool.at, message)
    else:
        said["input_schema"], said["strict"] = closed, True


def _hosted_tools(request: Request, job: Job) -> list[Json]:
    """One whose name the client uses for a tool of its own stays among the settings, and so is reported."""
    settings, capabilities = cast(Json, request.settings), job.facts.capabilities
    taken = {tool.name for tool in request.tools}
    tools: list[Json] = []
    if "web_search" not in capabilities:
        return tools  # nor have these models any other hosted tool
    if "web_search" not in taken and settings.pop("web_search", None):
        tools.append(_web_search(request, job))
    for name, tool in _HOSTED.items():
        if tool["name"] not in taken and settings.pop(name, None):
            tools.append(dict(tool))
    return tools


def _web_search(request: Request, job: Job) -> Json:
    settings = request.settings
    tool: Json = {"type": job.options.claude_web_search, "name": "web_search"}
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
