"""Reads the facts of a Messages request."""

import re

from wireproof.core.facts import Fact, Role
from wireproof.formats.base import statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.messages.read_blocks import cache_marker, read_content

_ROLES: dict[str, Role] = {"system": "system", "assistant": "assistant"}
_CHOICES = {"any": "required", "tool": "named"}
_HOSTED = {"code_execution": "code execution", "web_fetch": "page fetching", "mcp_toolset": "mcp"}


def read_request(request: Node) -> None:
    read_content(request, "system", "system")
    for message in request.children("messages"):
        read_content(message, "content", _ROLES.get(message.text("role"), "user"))
    _tools(request)
    _thinking(request.child("thinking"))
    _settings(request)


def _tools(request: Node) -> None:
    hosted_names = set()
    for entry in request.children("tools"):
        marker = entry.child("cache_control")
        if (kind := entry.text("type")) in ("", "custom"):
            tool = statements.function_tool(entry, "input_schema")
            entry.field("tool.strict", "strict", default=False, owner=tool)
            entry.field("tool.deferred", "defer_loading", default=False, owner=tool)
            entry.named("hint", "eager_input_streaming", default=False)
        else:
            hosted_names.add(entry.text("name"))
            tool = _hosted_tool(entry, re.sub(r"_\d{8}$", "", kind))
        cache_marker(marker, tool)
    for server in request.children("mcp_servers"):
        server.skip("type")
        server.rest("hosted.option", server.say("hosted.tool", "mcp"))
    choice = request.child("tool_choice")
    mode, name = choice.text("type"), choice.text("name") or None
    statements.tool_choice(choice, None, "hosted" if name in hosted_names else _CHOICES.get(mode, mode), name)
    if choice.get("disable_parallel_tool_use", bool):
        choice.say("tool.parallel", False, "disable_parallel_tool_use")


def _hosted_tool(entry: Node, family: str) -> Fact:
    entry.say("bookkeeping", entry.peek("type"), "type", key="tool version")
    if family == "web_search":
        tool = entry.say("hosted.search", family)
        statements.domains(entry, tool, "hosted.search.allowed_domains", "allowed_domains")
        statements.domains(entry, tool, "hosted.search.blocked_domains", "blocked_domains")
        statements.user_location(entry.child("user_location"), tool)
    else:
        tool = entry.say("hosted.tool", _HOSTED.get(family, family))
    entry.rest("hosted.option", tool)
    return tool


def _thinking(thinking: Node) -> None:
    switch = thinking.text("type")
    if budget := thinking.count("budget_tokens"):
        thinking.say("reasoning.budget", budget, "budget_tokens")
    elif switch:
        # `between_tools` is as near to off as the models that take it come.
        thinking.say("reasoning.mode", "off" if switch in ("disabled", "between_tools") else "on")
    if display := thinking.text("display"):
        thinking.say("reasoning.display", display != "omitted", "display")


def _settings(request: Node) -> None:
    request.field("identity", "model", key="model")
    request.field("setting.stream", "stream", default=False)
    request.field("setting.max_tokens", "max_tokens")
    request.field("setting.temperature", "temperature")
    request.field("setting.top_p", "top_p")
    request.field("setting.top_k", "top_k")
    statements.stop_sequences(request, "stop_sequences")
    statements.service_tier(request, "service_tier", unset="auto")
    request.child("metadata").field("metadata.user", "user_id")
    request.named("setting.option", "container", "context_management")
    request.named("hint", "inference_geo", "speed")
    cache_marker(request.child("cache_control"), None)
    config = request.child("output_config")
    config.field("reasoning.effort", "effort")
    for form in (config.child("format"), request.child("output_format")):
        if form.text("type") == "json_schema":
            form.say("output.json", True)
            statements.schema(form, "output.schema", "schema")
            form.say("output.strict", True, key="always")
