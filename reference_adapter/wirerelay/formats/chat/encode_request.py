"""Writes a Chat request."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.request import Request, Tool
from wirerelay.formats.chat.dialect import dialect_of
from wirerelay.formats.chat.encode_messages import encode_messages, takes_cache_markers
from wirerelay.formats.chat.encode_settings import encode_settings
from wirerelay.formats.openai_shared.schemas import tool_schema

_MAX_TOOLS = 128


def encode_request(request: Request, job: Job) -> Json:
    body: Json = {"model": job.model, "messages": encode_messages(request, job)}
    if request.tools:
        _add_tools(request, body, job)
    if request.settings or request.tools:
        encode_settings(request, body, job)
    return body


def _add_tools(request: Request, body: Json, job: Job) -> None:
    tools, settings = request.tools, request.settings
    choice = settings.pop("tool_choice", None)
    names = choice.names if choice else ()
    is_openai = dialect_of(job) == "openai"
    if choice and choice.mode == "required" and len(names) == 1:
        body["tool_choice"] = _named(names[0])
    elif choice and names and choice.mode != "none" and is_openai:
        allowed = {"mode": choice.mode, "tools": [_named(name) for name in names]}
        body["tool_choice"] = {"type": "allowed_tools", "allowed_tools": allowed}
    elif choice:
        body["tool_choice"] = choice.mode
        if names:  # other hosts have no `allowed_tools`
            chosen = set(names)
            tools = [tool for tool in tools if tool.name in chosen]
    if len(tools) > _MAX_TOOLS and is_openai:
        tools = _within_limit(tools, set(names), job)
    body["tools"] = [_tool(tool, job) for tool in tools]
    if settings.pop("one_call", None):
        body["parallel_tool_calls"] = False


def _named(name: str) -> Json:
    return {"type": "function", "function": {"name": name}}


def _within_limit(tools: list[Tool], chosen: set[str], job: Job) -> list[Tool]:
    ranked = sorted(tools, key=lambda tool: tool.name not in chosen)
    for tool in ranked[_MAX_TOOLS:]:
        job.report("tool_omitted", tool.at, f"chat takes at most {_MAX_TOOLS} tools")
    return ranked[:_MAX_TOOLS]


def _tool(tool: Tool, job: Job) -> Json:
    function: Json = {"name": tool.name}
    if tool.description:
        function["description"] = tool.description
    schema, strict = tool_schema(tool, job)
    if schema is not None:
        function["parameters"] = schema
    if tool.strict is not None:
        function["strict"] = strict
    encoded = {"type": "function", "function": function}
    if tool.cache and takes_cache_markers(job):
        encoded["cache_control"] = tool.cache
    return encoded
