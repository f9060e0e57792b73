"""Reads the facts of a Responses request."""

from wireproof.formats.base import statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.openai import statements as openai_statements
from wireproof.formats.responses.read_items import read_item

_HOSTED = {"code_interpreter": "code execution", "file_search": "file search"}
_CLIENT_TOOLS = ("function", "custom")


def read_request(request: Node) -> None:
    request.words("instructions", "system")
    request.words("input", "user")
    for item in request.children("input"):
        if item.peek("type") == "additional_tools":
            item.skip("type", "id", "role")
            for entry in item.children("tools"):
                _tool(entry)
        else:
            read_item(item)
    for entry in request.children("tools"):
        _tool(entry)
    _tool_choice(request)
    _reasoning(request.child("reasoning"))
    _settings(request)


def _tool(entry: Node, namespace: str | None = None) -> None:
    kind = entry.text("type")
    if kind == "function":
        tool = statements.function_tool(entry, "parameters", namespace)
        entry.field("tool.strict", "strict", default=False, owner=tool)
        if entry.peek("strict") is None:  # here alone, an unset `strict` tries strict mode
            entry.say("tool.strict_default", True, "strict", owner=tool)
    elif kind == "custom":
        tool = openai_statements.custom_tool(entry, namespace)
    elif kind == "namespace":
        entry.field("tool.namespace", "description", key=entry.text("name"))
        for member in entry.children("tools"):
            _tool(member, entry.text("name"))
        return
    elif kind.startswith("web_search"):
        tool = entry.say("hosted.search", "web_search")
        filters = entry.child("filters")
        statements.domains(filters, tool, "hosted.search.allowed_domains", "allowed_domains")
        statements.domains(filters, tool, "hosted.search.blocked_domains", "blocked_domains")
        statements.user_location(entry.child("user_location"), tool)
        entry.named("hosted.option", "search_context_size", default="medium", owner=tool)
        entry.named("hosted.option", "external_web_access", default=True, owner=tool)
    else:
        tool = entry.say("hosted.tool", _HOSTED.get(kind, kind))
        entry.named("hosted.option", "container", default={"type": "auto"}, owner=tool)
    entry.field("tool.deferred", "defer_loading", default=False, owner=tool)
    if kind not in _CLIENT_TOOLS:
        entry.rest("hosted.option", tool)


def _tool_choice(request: Node) -> None:
    statements.tool_choice(request, "tool_choice", request.text("tool_choice"))
    choice = request.child("tool_choice")
    kind = choice.text("type")
    if kind == "allowed_tools":
        statements.tool_choice(choice, None, choice.text("mode"))
        choice.say("tool.allowed", tuple(sorted(map(_chosen, choice.children("tools")))), "tools")
    elif choice:
        statements.tool_choice(choice, None, "named" if kind in _CLIENT_TOOLS else "hosted", _chosen(choice))


def _chosen(choice: Node) -> str:
    kind, name, namespace = choice.text("type"), choice.text("name"), choice.text("namespace")
    return f"{namespace}.{name}" if namespace else name or kind


def _reasoning(reasoning: Node) -> None:
    if (effort := reasoning.text("effort")) == "none":
        reasoning.say("reasoning.mode", "off", "effort")
    elif effort:
        reasoning.say("reasoning.effort", effort, "effort")
    for name in ("summary", "generate_summary"):
        if reasoning.text(name):
            reasoning.say("reasoning.display", True, name)
    reasoning.named("setting.option", "mode", default="standard")
    reasoning.named("setting.option", "context", default="auto")


def _settings(request: Node) -> None:
    openai_statements.common_settings(request)
    request.field("setting.max_tokens", "max_output_tokens")
    statements.store(request, default=True)
    request.named("state.previous", "previous_response_id", "conversation", "prompt")
    request.named("setting.option", "background", default=False)
    request.named("setting.option", "truncation", default="disabled")
    request.named("setting.option", "max_tool_calls", "context_management")
    for included in request.strings("include"):
        if included == "message.output_text.logprobs":
            request.say("setting.logprobs", True, "include")
        else:
            request.say("hint", included, "include", key=included)
    text = request.child("text")
    text.field("setting.verbosity", "verbosity", default="medium")
    form = text.child("format")
    openai_statements.output_format(form, form)
