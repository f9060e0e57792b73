"""Writes the tools of a Responses request, and the choice among them."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.request import Request, Tool, ToolChoice
from wirerelay.formats.openai_shared.schemas import tool_schema

_NO_PARAMETERS = {"type": "object", "properties": {}}


def effort_beside_hosted_tools(request: Request, job: Job) -> str:
    """In place of `minimal`, at which OpenAI refuses them."""
    if "web_search" not in request.settings and "code_execution" not in request.settings:
        return "minimal"
    for name in ("reasoning", "effort", "budget"):
        if name in request.at:
            job.report("reasoning_adjusted", request.at[name], "a hosted tool needs an effort of `low`")
    return "low"


def add_tools(request: Request, body: Json, job: Job) -> None:
    settings = request.settings
    tools = [_custom(tool) if tool.custom else _function(tool, job) for tool in request.tools]
    if "web_search" in job.facts.capabilities and settings.pop("web_search", False):
        tools.append(_web_search(request))
    if "tools" in job.facts.capabilities and settings.pop("code_execution", False):
        tools.append({"type": "code_interpreter", "container": {"type": "auto"}})
    choice, one_call = settings.pop("tool_choice", None), settings.pop("one_call", None)
    if not tools:
        return
    body["tools"] = tools
    if choice:
        body["tool_choice"] = _choice(choice, request, job)
    if one_call:
        body["parallel_tool_calls"] = False


def _function(tool: Tool, job: Job) -> Json:
    schema, strict = tool_schema(tool, job)
    fields: Json = {"type": "function", "name": tool.name}
    if tool.description:
        fields["description"] = tool.description
    fields["parameters"] = schema or _NO_PARAMETERS
    # Left unset, Responses makes a tool strict, and so every optional argument required.
    fields["strict"] = strict
    return fields


def _custom(tool: Tool) -> Json:
    fields: Json = {"type": "custom", "name": tool.name}
    if tool.description:
        fields["description"] = tool.description
    if grammar := tool.grammar:
        fields["format"] = {"type": "grammar", "syntax": grammar.syntax, "definition": grammar.definition}
    return fields


def _web_search(request: Request) -> Json:
    settings = request.settings
    tool: Json = {"type": "web_search"}
    if domains := settings.pop("search_allowed_domains", None):
        tool["filters"] = {"allowed_domains": domains}
    if location := settings.pop("search_location", None):
        tool["user_location"] = {"type": "approximate", **location}
    if size := settings.pop("search_context_size", None):
        tool["search_context_size"] = size
    return tool


def _choice(choice: ToolChoice, request: Request, job: Job) -> str | Json:
    mode = choice.mode
    if mode == "required" and "forced_tool_choice" not in job.facts.capabilities:
        job.report("tool_choice_changed", request.at["tool_choice"], f"{job.model} cannot be made to call")
        mode = "auto"
    if mode == "none" or not choice.names:
        return mode
    custom = {tool.name for tool in request.tools if tool.custom}
    named = [{"type": "custom" if name in custom else "function", "name": name} for name in choice.names]
    if mode == "required" and len(named) == 1:
        return named[0]
    return {"type": "allowed_tools", "mode": mode, "tools": named}
