"""Reads a Responses request."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import EFFORTS
from wirerelay.canonical.parts import Part, Result, Text
from wirerelay.canonical.paths import Path
from wirerelay.canonical.request import Output, Request, Role, Turn
from wirerelay.errors import PayloadError
from wirerelay.formats.responses import wire
from wirerelay.formats.responses.decode_items import decode_content, decode_output, report_phase
from wirerelay.formats.responses.decode_tools import decode_tool_choice, decode_tools
from wirerelay.formats.responses.wire_items import Item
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


def decode_request(body: wire.Request, job: Job) -> Request:
    request = Request(body.model, [], [], {}, {})
    if body.tools:
        decode_tools(body.tools, (), request, job)
    if body.instructions:
        at = ("instructions",)
        request.turns.append(Turn(at, "system", [Text(at, body.instructions)]))
    if isinstance(body.input, str):
        request.turns.append(Turn(("input",), "user", [Text(("input",), body.input)]))
    elif body.input is not None:
        _decode_input(body.input, request, job)
    elif not (body.previous_response_id or body.conversation or body.prompt or job.source == job.target):
        raise PayloadError("a Responses request needs `input`", ("input",))
    if body.tool_choice:
        decode_tool_choice(body.tool_choice, request, job)
    _decode_sampling(body, request)
    _decode_handling(body, request, job)
    if body.text:
        _decode_text(body.text, request, job)
    if body.reasoning:
        _decode_reasoning(body.reasoning, request, job)
    return request


def _decode_input(items: list[Item], request: Request, job: Job) -> None:
    turns = request.turns
    offered: set[tuple[str | None, str]] = set()
    seen = 0  # how many of the tools are in `offered`
    for index, item in enumerate(items):
        at, kind = ("input", index), item.type
        if kind is None and item.id and item.role is None:
            kind = "item_reference"  # the other item that may go without its `type`
        if kind is None or kind == "message":
            turns.append(_message(item, at, job))
        elif kind == "function_call_output" or kind == "custom_tool_call_output":
            content = decode_content(item.output, (*at, "output"), job)
            turns.append(Turn(at, "user", [Result(at, item.call_id or "", content, item.name or "")]))
            if item.tools:
                offered.update((tool.namespace, tool.name) for tool in request.tools[seen:])
                seen = len(request.tools)
                _offer_found(item, at, offered, request, job)
        elif kind == "agent_message":
            job.report("field_omitted", at, "another agent's words arrive as the user's")
            turns.append(Turn(at, "user", [*decode_content(item.content, (*at, "content"), job)]))
        elif kind == "item_reference":
            job.report("stored_context_omitted", at, "the item that this refers to is stored at OpenAI")
        elif kind == "additional_tools":
            decode_tools(item.tools or [], at, request, job)
            job.report("setting_adjusted", at, "these tools are offered from the start of the conversation")
        elif parts := _said(item, at, job):
            turns.append(Turn(at, "assistant", parts))


def _offer_found(
    item: Item, at: Path, offered: set[tuple[str | None, str]], request: Request, job: Job
) -> None:
    """What a tool search found, unless the request offers it already."""
    tools, before = request.tools, len(request.tools)
    decode_tools(item.tools or [], at, request, job)
    tools[before:] = [tool for tool in tools[before:] if (tool.namespace, tool.name) not in offered]


def _message(item: Item, at: Path, job: Job) -> Turn:
    role, content = _ROLES.get(item.role), item.content
    if role is None:
        message = "expected the role `user`, `assistant`, `system` or `developer`"
        raise PayloadError(message, (*at, "role"))
    if item.phase:
        report_phase(item, at, job)
    if item.name:
        job.report("field_omitted", (*at, "name"), "`name` is not converted")
    if type(content) is str:
        return Turn(at, role, [Text((*at, "content"), content)])
    if content is None:
        raise PayloadError("a message needs `content`", (*at, "content"))
    return Turn(at, role, [*decode_content(content, (*at, "content"), job)])


def _said(item: Item, at: Path, job: Job) -> list[Part]:
    if not item.name and item.type in ("function_call", "custom_tool_call"):
        raise PayloadError("a call needs its `name`", (*at, "name"))
    return decode_output(item, at, job)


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


def _decode_handling(body: wire.Request, request: Request, job: Job) -> None:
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
        job.report("stored_context_omitted", ("prompt",), "the prompt is stored at OpenAI")
    if body.prompt_cache_key:
        request.set("cache_key", body.prompt_cache_key, ("prompt_cache_key",))
    if body.service_tier:
        request.set("service_tier", body.service_tier, ("service_tier",))
    if body.metadata:
        request.set("metadata", body.metadata, ("metadata",))
    if body.safety_identifier:
        request.set("user", body.safety_identifier, ("safety_identifier",))
        if body.user and body.user != body.safety_identifier:
            job.report("setting_omitted", ("user",), "`safety_identifier` names the user in its place")
    elif body.user:
        request.set("user", body.user, ("user",))
    if body.background:
        job.report("setting_omitted", ("background",), "the reply comes at once, and cannot be polled")
    if body.truncation == "auto":
        job.report("setting_omitted", ("truncation",), f"{job.target} does not shorten a long conversation")
    for index, name in enumerate(body.include or ()):
        if name == "message.output_text.logprobs":
            request.set("logprobs", True, ("include", index))
        elif name not in _ALWAYS_INCLUDED:
            job.report("setting_omitted", ("include", index), f"`{name[:64]}` will not be included")


def _decode_text(text: wire.TextOptions, request: Request, job: Job) -> None:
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
        job.report("structured_output_omitted", at, f"`{form.type[:64]}` is not converted")


def _decode_reasoning(reasoning: wire.Reasoning, request: Request, job: Job) -> None:
    at = ("reasoning", "effort")
    if reasoning.effort == "none":
        request.set("reasoning", False, at)
    elif reasoning.effort in EFFORTS:
        request.set("effort", reasoning.effort, at)
    elif reasoning.effort:
        job.report("reasoning_adjusted", at, f"`{reasoning.effort[:64]}` is no known effort")
    if summary := reasoning.summary or reasoning.generate_summary:
        field = "summary" if reasoning.summary else "generate_summary"
        request.set("show_thoughts", summary != "none", ("reasoning", field))
