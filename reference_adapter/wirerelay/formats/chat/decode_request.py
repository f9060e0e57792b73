"""Reads a Chat request's conversation and tools."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Call, Media, Part, Result, Text
from wirerelay.canonical.paths import Path
from wirerelay.canonical.request import Grammar, Request, Tool, Turn
from wirerelay.errors import PayloadError
from wirerelay.formats.chat import wire
from wirerelay.formats.chat.decode_message import decode_assistant, decode_call, decode_content
from wirerelay.formats.chat.decode_settings import decode_settings
from wirerelay.formats.chat.wire_message import Message
from wirerelay.wire import jsontext

_ASSISTANTS_FIELDS = (
    "refusal",
    "tool_calls",
    "function_call",
    "annotations",
    "audio",
    "reasoning_content",
    "reasoning",
    "reasoning_details",
    "extra_content",
    "images",
)
_SEARCH_SETTINGS = {
    "max_uses": "search_max_uses",
    "search_context_size": "search_context_size",
    "allowed_domains": "search_allowed_domains",
    "excluded_domains": "search_blocked_domains",
}


def decode_request(body: wire.Request, job: Job) -> Request:
    request = Request(body.model, [], [], {}, {})
    add = request.turns.append
    for index, message in enumerate(body.messages):
        at, role, text = ("messages", index), message.role, message.content
        # An agent's conversation is mostly of these three kinds.
        if message.name or message.cache_control or type(text) is list or _has_rare_fields(message):
            add(_turn(message, at, request, job))
        elif role == "assistant" and message.tool_calls:
            parts: list[Part] = (
                [Text(("messages", index, "content"), text)] if type(text) is str and text else []
            )
            for number, call in enumerate(message.tool_calls):
                parts.append(_named(decode_call(call, ("messages", index, "tool_calls", number)), job))
            add(Turn(at, "assistant", parts))
        elif type(text) is not str or message.tool_calls:
            add(_turn(message, at, request, job))
        elif role == "tool":
            add(
                Turn(
                    at,
                    "user",
                    [Result(at, message.tool_call_id or "", [Text(("messages", index, "content"), text)])],
                )
            )
        elif role == "user" or role == "system":
            add(Turn(at, role, [Text(("messages", index, "content"), text)]))  # type: ignore[arg-type]
        else:
            add(_turn(message, at, request, job))
    if body.tools:
        for index, tool in enumerate(body.tools):
            if isinstance(tool, wire.OpenRouterSearch):
                _search_tool(tool, ("tools", index), request)
            else:
                request.tools.append(_tool(tool, ("tools", index), request))
    if body.functions:
        for index, function in enumerate(body.functions):
            request.tools.append(_function(function, ("functions", index), ("functions", index)))
    decode_settings(body, request, job)
    return request


def _turn(message: Message, at: Path, request: Request, job: Job) -> Turn:
    role = message.role
    if role == "assistant":
        turn = Turn(at, "assistant", decode_assistant(message, at, job))
        for part in turn.parts:
            if type(part) is Call:
                _named(part, job)
    elif role == "user" or role == "system" or role == "developer":
        turn = Turn(at, role, decode_content(message.content, at, job))  # type: ignore[arg-type]
    elif role == "tool" or role == "function":
        turn = Turn(at, "user", [_result(message, at, job)])
    else:
        expected = "system, developer, user, assistant, tool or function"
        raise PayloadError(f"expected a role of {expected}, got {role!r:.80}", job.as_written((*at, "role")))
    if role != "assistant" and (message.tool_calls or _has_rare_fields(message)):
        for name in _ASSISTANTS_FIELDS:
            if getattr(message, name):
                job.report("content_omitted", (*at, name), f"only an assistant's message has `{name}`")
    if message.name and role != "tool" and role != "function":
        job.report("field_omitted", (*at, "name"), f"{job.target} has no names for participants")
    if message.cache_control or type(message.content) is list:
        _note_cache_markers(message, turn, request)
    return turn


def _has_rare_fields(message: Message) -> object:
    return (
        message.function_call
        or message.refusal
        or message.annotations
        or message.audio
        or message.images
        or message.reasoning_content
        or message.reasoning
        or message.reasoning_details
        or message.extra_content
    )


def _named(call: Call, job: Job) -> Call:
    if not call.name:
        raise PayloadError("a call needs the name of its tool", job.as_written(call.at))
    return call


def _result(message: Message, at: Path, job: Job) -> Result:
    result = Result(at, message.tool_call_id or "", [], message.name or "")
    for part in decode_content(message.content, at, job):
        if isinstance(part, (Text, Media)):
            result.content.append(part)
        else:
            job.report("content_omitted", part.at, "a result holds only text and media")
    return result


def _note_cache_markers(message: Message, turn: Turn, request: Request) -> None:
    """A marker on the message itself, as litellm's clients write it, stands on its last part."""
    if isinstance(message.content, list):
        for index, part in enumerate(message.content):
            if part.cache_control:
                request.cache_markers.append((*turn.at, "content", index, "cache_control"))
    if message.cache_control and turn.parts and isinstance(turn.parts[-1], Text | Media | Call | Result):
        turn.parts[-1].cache = message.cache_control
        request.cache_markers.append((*turn.at, "cache_control"))


def _search_tool(tool: wire.OpenRouterSearch, at: Path, request: Request) -> None:
    request.set("web_search", True, at)
    for field, setting in _SEARCH_SETTINGS.items():
        if value := getattr(tool.parameters, field, None):
            request.set(setting, value, (*at, "parameters", field))


def _tool(tool: wire.FunctionTool | wire.CustomTool, at: Path, request: Request) -> Tool:
    if isinstance(tool, wire.FunctionTool):
        decoded = _function(tool.function, at, (*at, "function"))
        if tool.cache_control:
            decoded.cache = tool.cache_control
            request.cache_markers.append((*at, "cache_control"))
        return decoded
    custom = tool.custom
    decoded = Tool(at, custom.name, custom.description, custom=True)
    if custom.format and (grammar := custom.format.grammar):
        decoded.grammar = Grammar((*at, "custom", "format"), grammar.syntax, grammar.definition)
    return decoded


def _function(function: wire.Function, at: Path, inner: Path) -> Tool:
    schema = jsontext.present(function.parameters)
    return Tool(
        at,
        function.name,
        function.description,
        schema,
        (*inner, "parameters"),
        function.strict,
        (*inner, "strict"),
    )
