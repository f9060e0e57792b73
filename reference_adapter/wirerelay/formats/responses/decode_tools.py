"""Reads the tools of a Responses request, and the choice among them."""

from typing import Any

from wirerelay.canonical.job import Job
from wirerelay.canonical.paths import Path
from wirerelay.canonical.request import Grammar, Request, Tool, ToolChoice
from wirerelay.errors import PayloadError
from wirerelay.formats.responses import wire_items as wire
from wirerelay.wire import jsontext

_CHOICE = ("tool_choice",)
_CLIENT_TOOLS = ("function", "custom")


def decode_tools(tools: list[wire.AnyTool], holder: Path, request: Request, job: Job) -> None:
    for index, tool in enumerate(tools):
        at = (*holder, "tools", index)
        if isinstance(tool, wire.FunctionTool | wire.CustomTool):
            request.tools.append(_client_tool(tool, at))
        elif isinstance(tool, wire.NamespaceTool):
            _namespace(tool, at, request, job)
        elif isinstance(tool, wire.WebSearchTool):
            _web_search(tool, at, request, job)
        else:
            request.set("code_execution", True, at)
            if tool.container not in (None, "auto", {"type": "auto"}):
                job.report("hosted_option_omitted", (*at, "container"), "a container exists only at OpenAI")


def _client_tool(tool: wire.FunctionTool | wire.CustomTool, at: Path) -> Tool:
    if isinstance(tool, wire.FunctionTool):
        schema = jsontext.present(tool.parameters)
        strict_at = at if tool.strict is None else (*at, "strict")
        return Tool(at, tool.name, tool.description, schema, (*at, "parameters"), tool.strict, strict_at)
    custom = Tool(at, tool.name, tool.description, custom=True)
    if tool.format and tool.format.type == "grammar":
        custom.grammar = Grammar((*at, "format"), tool.format.syntax, tool.format.definition)
    return custom


def _namespace(namespace: wire.NamespaceTool, at: Path, request: Request, job: Job) -> None:
    for index, member in enumerate(namespace.tools):
        tool = _client_tool(member, (*at, "tools", index))
        tool.namespace = namespace.name
        request.tools.append(tool)
    if namespace.description:
        job.report("field_omitted", (*at, "description"), f"{job.target} has no namespaces to describe")


def _web_search(tool: wire.WebSearchTool, at: Path, request: Request, job: Job) -> None:
    request.set("web_search", True, at)
    if tool.filters and tool.filters.allowed_domains:
        request.set(
            "search_allowed_domains", tool.filters.allowed_domains, (*at, "filters", "allowed_domains")
        )
    if tool.filters and tool.filters.blocked_domains:
        request.set(
            "search_blocked_domains", tool.filters.blocked_domains, (*at, "filters", "blocked_domains")
        )
    if tool.search_context_size:
        request.set("search_context_size", tool.search_context_size, (*at, "search_context_size"))
    location = {name: value for name, value in (tool.user_location or {}).items() if value and name != "type"}
    if location:
        request.set("search_location", location, (*at, "user_location"))
    if tool.external_web_access is False:
        job.report("hosted_option_omitted", (*at, "external_web_access"), "the search will use the live web")


def decode_tool_choice(choice: str | dict[str, Any], request: Request, job: Job) -> None:
    if isinstance(choice, str):
        if choice not in ("auto", "none", "required"):
            raise PayloadError("expected `auto`, `none`, `required` or an object", _CHOICE)
        request.set("tool_choice", ToolChoice(choice), _CHOICE)  # type: ignore[arg-type]
    elif choice.get("type") == "allowed_tools":
        _allowed_tools(choice, request, job)
    elif name := _client_name(choice):
        request.set("tool_choice", ToolChoice("required", (name,)), _CHOICE)
    elif choice.get("type") in _CLIENT_TOOLS:
        raise PayloadError("a chosen tool needs its `name`", _CHOICE)
    else:
        job.report("tool_choice_changed", _CHOICE, f"{job.target} cannot force a hosted tool")


def _allowed_tools(choice: dict[str, Any], request: Request, job: Job) -> None:
    entries = choice.get("tools")
    if not isinstance(entries, list):
        raise PayloadError("expected a list of tools", (*_CHOICE, "tools"))
    names: list[str] = []
    for index, entry in enumerate(entries):
        if name := _client_name(entry):
            names.append(name)
        else:
            message = f"a choice in {job.target} names only the client's own tools"
            job.report("tool_choice_changed", (*_CHOICE, "tools", index), message)
    is_forced = choice.get("mode") == "required"
    if names:
        request.set("tool_choice", ToolChoice("required" if is_forced else "auto", tuple(names)), _CHOICE)
    else:
        job.report(
            "tool_choice_changed", _CHOICE, "it allows none of the client's tools, so they are left out"
        )
        request.tools.clear()


def _client_name(entry: Any) -> str | None:
    name = entry.get("name") if isinstance(entry, dict) and entry.get("type") in _CLIENT_TOOLS else None
    return name if isinstance(name, str) else None
