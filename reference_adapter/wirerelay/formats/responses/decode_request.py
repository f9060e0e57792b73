"""Reads a Responses request."""

from typing import Any

from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.formats.responses import wire
from wirerelay.formats.responses.items import decode_content, decode_output, report_phase
from wirerelay.formats.responses.wire import Item
from wirerelay.formats.shared import withhold_hosted
from wirerelay.model.names import EFFORTS, Path
from wirerelay.model.parts import Part, Text, ToolResult
from wirerelay.model.request import Grammar, Output, Request, Role, Tool, ToolChoice, Turn
from wirerelay.wire import jsontext

_ROLES: dict[str | None, Role] = {
    "user": "user",
    "assistant": "assistant",
    "system": "system",
    "developer": "developer",
}
# Signatures and the sources of a search come back whenever the provider gives them.
_ALWAYS_INCLUDED = (
    "code_interpreter_call.outputs",
    "reasoning.encrypted_content",
    "web_search_call.action.sources",
)
HOSTED_KINDS = {"web_search": "web_search", "code_execution": "code_interpreter"}
_CHOICE = ("tool_choice",)
_CLIENT_TOOLS = ("function", "custom")
_NO_COMPACTION = (
    "only OpenAI compacts a conversation, and Codex asks for that only of a provider named `OpenAI`"
)


def decode_request(body: wire.Request, ctx: Conversion) -> Request:
    request = Request(body.model, [], [], {}, {}, stored_by_default=True, strict_by_default=True)
    if body.tools:
        decode_tools(body.tools, (), request, ctx)
    if body.instructions:
        at = ("instructions",)
        request.turns.append(Turn(at, "system", [Text(at, body.instructions)]))
    if isinstance(body.input, str):
        request.turns.append(Turn(("input",), "user", [Text(("input",), body.input)]))
    elif body.input is not None:
        _decode_input(body.input, request, ctx)
    elif not (body.previous_response_id or body.conversation or body.prompt or ctx.source == ctx.target):
        raise PayloadError("a Responses request needs `input`", ("input",))
    if body.tool_choice:
        decode_tool_choice(body.tool_choice, request, ctx)
    _decode_sampling(body, request)
    _decode_handling(body, request, ctx)
    if body.text:
        _decode_text(body.text, request, ctx)
    if body.reasoning:
        _decode_reasoning(body.reasoning, request, ctx)
    return request


def _decode_input(items: list[Item], request: Request, ctx: Conversion) -> None:
    turns = request.turns
    offered: set[tuple[str | None, str]] = set()
    seen = 0  # how many of the tools are in `offered`
    for index, item in enumerate(items):
        at, kind = ("input", index), item.type
        if kind is None and item.id and item.role is None:
            kind = "item_reference"  # the other item that may go without its `type`
        if kind is None or kind == "message":
            turns.append(_message(item, at, ctx))
        elif kind == "function_call_output" or kind == "custom_tool_call_output":
            content = decode_content(item.output, (*at, "output"), ctx)
            turns.append(Turn(at, "user", [ToolResult(at, item.call_id or "", content, item.name or "")]))
            if item.tools:
                offered.update((tool.namespace, tool.name) for tool in request.tools[seen:])
                seen = len(request.tools)
                _offer_found(item, at, offered, request, ctx)
        elif kind == "agent_message":
            ctx.report("field_omitted", at, "another agent's words arrive as the user's")
            turns.append(Turn(at, "user", [*decode_content(item.content, (*at, "content"), ctx)]))
        elif kind == "compaction_trigger":
            ctx.report("content_omitted", at, _NO_COMPACTION)
        elif kind == "item_reference":
            ctx.report("stored_context_omitted", at, "the item that this refers to is stored at OpenAI")
        elif kind == "additional_tools":
            decode_tools(item.tools or [], at, request, ctx)
            ctx.report("setting_adjusted", at, "these tools are offered from the start of the conversation")
        elif parts := _output(item, at, ctx):
            turns.append(Turn(at, "assistant", parts))


def _offer_found(
    item: Item, at: Path, offered: set[tuple[str | None, str]], request: Request, ctx: Conversion
) -> None:
    """What a tool search found, unless the request offers it already."""
    tools, before = request.tools, len(request.tools)
    decode_tools(item.tools or [], at, request, ctx)
    tools[before:] = [tool for tool in tools[before:] if (tool.namespace, tool.name) not in offered]


def _message(item: Item, at: Path, ctx: Conversion) -> Turn:
    role, content = _ROLES.get(item.role), item.content
    if role is None:
        message = "expected the role `user`, `assistant`, `system` or `developer`"
        raise PayloadError(message, (*at, "role"))
    if item.phase:
        report_phase(item, at, ctx)
    if item.name:
        ctx.report("field_omitted", (*at, "name"), "`name` is not converted")
    if type(content) is str:
        return Turn(at, role, [Text((*at, "content"), content)])
    if content is None:
        raise PayloadError("a message needs `content`", (*at, "content"))
    return Turn(at, role, [*decode_content(content, (*at, "content"), ctx)])


def _output(item: Item, at: Path, ctx: Conversion) -> list[Part]:
    if not item.name and item.type in ("function_call", "custom_tool_call"):
        raise PayloadError("a call needs its `name`", (*at, "name"))
    return decode_output(item, at, ctx)


def _decode_sampling(body: wire.Request, request: Request) -> None:
    if body.max_output_tokens is not None:
        request.set("max_tokens", body.max_output_tokens, ("max_output_tokens",))
    if body.temperature is not None:
        request.set("temperature", body.temperature, ("temperature",))
    if body.top_p is not None:
        request.set("top_p", body.top_p, ("top_p",))
    if body.top_logprobs:
        request.set("top_logprobs", body.top_logprobs, ("top_logprobs",))
    if body.presence_penalty:
        request.set("presence_penalty", body.presence_penalty, ("presence_penalty",))
    if body.frequency_penalty:
        request.set("frequency_penalty", body.frequency_penalty, ("frequency_penalty",))
    if body.parallel_tool_calls is False:
        request.set("one_call", True, ("parallel_tool_calls",))


def _decode_handling(body: wire.Request, request: Request, ctx: Conversion) -> None:
    if body.stream:
        request.set("stream", True, ("stream",))
    if body.store is not None:
        request.set("store", body.store, ("store",))
    if body.previous_response_id:
        request.set("stored_context", body.previous_response_id, ("previous_response_id",))
    elif body.conversation:
        named = body.conversation if isinstance(body.conversation, str) else body.conversation.get("id")
        request.set("stored_context", str(named), ("conversation",))
    if body.prompt:
        ctx.report("stored_context_omitted", ("prompt",), "the prompt is stored at OpenAI")
    if body.prompt_cache_key:
        request.set("cache_key", body.prompt_cache_key, ("prompt_cache_key",))
    if body.service_tier:
        request.set("service_tier", body.service_tier, ("service_tier",))
    if body.metadata:
        request.set("metadata", body.metadata, ("metadata",))
    if body.safety_identifier:
        request.set("user", body.safety_identifier, ("safety_identifier",))
        if body.user and body.user != body.safety_identifier:
            ctx.report("setting_omitted", ("user",), "`safety_identifier` names the user in its place")
    elif body.user:
        request.set("user", body.user, ("user",))
    if body.background:
        ctx.report("setting_omitted", ("background",), "the reply comes at once, and cannot be polled")
    if body.truncation == "auto":
        ctx.report("setting_omitted", ("truncation",), f"{ctx.target} does not shorten a long conversation")
    for index, name in enumerate(body.include or ()):
        if name == "message.output_text.logprobs":
            request.set("logprobs", True, ("include", index))
        elif name not in _ALWAYS_INCLUDED:
            ctx.report("setting_omitted", ("include", index), f"`{name[:64]}` will not be included")


def _decode_text(text: wire.TextOptions, request: Request, ctx: Conversion) -> None:
    if text.verbosity:
        request.set("verbosity", text.verbosity, ("text", "verbosity"))
    at, form = ("text", "format"), text.format
    if form is None or form.type == "text":
        return
    if form.type == "json_object":
        request.set("output", Output(), at)
    elif form.type == "json_schema":
        schema, strict = jsontext.present(form.schema), bool(form.strict)
        output = Output(schema, (*at, "schema"), form.name, form.description, strict, (*at, "strict"))
        request.set("output", output, at)
    else:
        ctx.report("structured_output_omitted", at, f"`{form.type[:64]}` is not converted")


def _decode_reasoning(reasoning: wire.Reasoning, request: Request, ctx: Conversion) -> None:
    at = ("reasoning", "effort")
    if reasoning.effort == "none":
        request.set("reasoning", False, at)
    elif reasoning.effort in EFFORTS:
        request.set("effort", reasoning.effort, at)
    elif reasoning.effort:
        ctx.report("reasoning_adjusted", at, f"`{reasoning.effort[:64]}` is no known effort")
    if summary := reasoning.summary or reasoning.generate_summary:
        field = "summary" if reasoning.summary else "generate_summary"
        request.set("show_thoughts", summary != "none", ("reasoning", field))


def decode_tools(tools: list[wire.AnyTool], holder: Path, request: Request, ctx: Conversion) -> None:
    for index, tool in enumerate(tools):
        at = (*holder, "tools", index)
        if isinstance(tool, wire.FunctionTool | wire.CustomTool):
            request.tools.append(_client_tool(tool, at))
        elif isinstance(tool, wire.NamespaceTool):
            _namespace(tool, at, request, ctx)
        elif isinstance(tool, wire.WebSearchTool):
            _decode_web_search(tool, at, request, ctx)
        else:
            request.set("code_execution", True, at)
            if tool.container not in (None, "auto", {"type": "auto"}):
                ctx.report("hosted_option_omitted", (*at, "container"), "a container exists only at OpenAI")


def _client_tool(tool: wire.FunctionTool | wire.CustomTool, at: Path) -> Tool:
    if isinstance(tool, wire.FunctionTool):
        schema = jsontext.present(tool.parameters)
        strict_at = at if tool.strict is None else (*at, "strict")
        decoded = Tool(at, tool.name, tool.description, schema, (*at, "parameters"), tool.strict, strict_at)
    else:
        decoded = Tool(at, tool.name, tool.description, custom=True)
        if tool.format and tool.format.type == "grammar":
            decoded.grammar = Grammar((*at, "format"), tool.format.syntax, tool.format.definition)
    decoded.replaces = at[0] == "input"
    return decoded


def _namespace(namespace: wire.NamespaceTool, at: Path, request: Request, ctx: Conversion) -> None:
    for index, member in enumerate(namespace.tools):
        tool = _client_tool(member, (*at, "tools", index))
        tool.namespace = namespace.name
        request.tools.append(tool)
        if tool.schema is not None and b'"encrypted"' in bytes(tool.schema):
            request.format_state = {"asks_for_encryption": True}
    if namespace.description:
        ctx.report("field_omitted", (*at, "description"), f"{ctx.target} has no namespaces to describe")


def _decode_web_search(tool: wire.WebSearchTool, at: Path, request: Request, ctx: Conversion) -> None:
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
        request.set("search_offline", True, (*at, "external_web_access"))


def decode_tool_choice(choice: str | dict[str, Any], request: Request, ctx: Conversion) -> None:
    if isinstance(choice, str):
        if choice not in ("auto", "none", "required"):
            raise PayloadError("expected `auto`, `none`, `required` or an object", _CHOICE)
        request.set("tool_choice", ToolChoice(choice), _CHOICE)  # type: ignore[arg-type]
    elif choice.get("type") == "allowed_tools":
        _allowed_tools(choice, request, ctx)
    elif name := _client_name(choice):
        request.set("tool_choice", ToolChoice("required", (name,)), _CHOICE)
    elif choice.get("type") in _CLIENT_TOOLS:
        raise PayloadError("a chosen tool needs its `name`", _CHOICE)
    else:
        ctx.report("tool_choice_changed", _CHOICE, f"{ctx.target} cannot force a hosted tool")


def _allowed_tools(choice: dict[str, Any], request: Request, ctx: Conversion) -> None:
    entries = choice.get("tools")
    if not isinstance(entries, list):
        raise PayloadError("expected a list of tools", (*_CHOICE, "tools"))
    names: list[str] = []
    for index, entry in enumerate(entries):
        if name := _client_name(entry):
            names.append(name)
        else:
            message = f"a choice in {ctx.target} names only the client's own tools"
            ctx.report("tool_choice_changed", (*_CHOICE, "tools", index), message)
    kinds = [str(entry.get("type")) for entry in entries if isinstance(entry, dict)]
    ruled_out = (name for name, kind in HOSTED_KINDS.items() if not any(k.startswith(kind) for k in kinds))
    withhold_hosted(request, ruled_out, "the tool choice rules it out", ctx)
    is_forced = choice.get("mode") == "required"
    if names:
        request.set("tool_choice", ToolChoice("required" if is_forced else "auto", tuple(names)), _CHOICE)
    else:
        ctx.report(
            "tool_choice_changed", _CHOICE, "it allows none of the client's tools, so they are left out"
        )
        request.tools.clear()


def _client_name(entry: Any) -> str | None:
    name = entry.get("name") if isinstance(entry, dict) and entry.get("type") in _CLIENT_TOOLS else None
    return name if isinstance(name, str) else None
