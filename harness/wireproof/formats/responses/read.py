"""Reads the facts of a request, a response or an error of OpenAI Responses."""

from collections.abc import Container

from wireproof.core.facts import Fact, Result, Role, Stop, ToolName
from wireproof.formats.base import media, reader
from wireproof.formats.base.failures import read_failure
from wireproof.formats.base.folding import objects
from wireproof.formats.base.reader import Reader
from wireproof.formats.openai import read as openai

_HOSTED = {"code_interpreter": "code execution", "file_search": "file search"}
# Between Codex's agents, `encrypted_content` is plain text unless OpenAI wrote it, as a Fernet token.
_CIPHERTEXT = "gAAAAA"
_CLIENT_TOOLS = ("function", "custom")


def read_request(request: Reader) -> None:
    request.emit_text("instructions", "system")
    request.emit_text("input", "user")
    offered = _tool_names(request.peek("tools"))
    for item in request.children("input"):
        if item.peek("type") == "additional_tools":
            item.skip("type", "id", "role")
            for entry in item.children("tools"):
                _tool(entry)
            offered |= _tool_names(item.peek("tools"))
        else:
            # What the client's own search found is on offer from then on.
            if item.peek("type") == "tool_search_output" and item.peek("execution") == "client":
                for entry in item.children("tools"):
                    _tool(entry, offered=offered)
                offered |= _tool_names(item.peek("tools"))
            read_item(item)
    for entry in request.children("tools"):
        _tool(entry)
    _tool_choice(request)
    _reasoning_settings(request.child("reasoning"))
    _settings(request)


def _tool_names(tools: object, namespace: str | None = None) -> set[ToolName]:
    names = set()
    for _, tool in objects(tools):
        name = str(tool.get("name"))
        if tool.get("type") == "namespace":
            names |= _tool_names(tool.get("tools"), name)
        else:
            names.add(ToolName(name, namespace))
    return names


def _tool(entry: Reader, namespace: str | None = None, offered: Container[ToolName] = ()) -> None:
    """A tool that is `offered` already is that same tool, and not a second one."""
    kind = entry.text("type")
    if kind in _CLIENT_TOOLS and ToolName(entry.text("name"), namespace) in offered:
        entry.skip_rest()
        return
    if kind == "function":
        tool = reader.function_tool(entry, "parameters", namespace)
        entry.field("tool.strict", "strict", default=False, owner=tool)
        if entry.peek("strict") is None:  # here alone, an unset `strict` tries strict mode
            entry.emit("tool.strict_default", True, "strict", owner=tool)
    elif kind == "custom":
        tool = openai.custom_tool(entry, namespace)
    elif kind == "namespace":
        entry.field("tool.namespace", "description", key=entry.text("name"))
        for member in entry.children("tools"):
            _tool(member, entry.text("name"), offered)
        return
    elif kind.startswith("web_search"):
        tool = entry.emit("hosted.search", "web_search")
        filters = entry.child("filters")
        reader.domains(filters, tool, "hosted.search.allowed_domains", "allowed_domains")
        reader.domains(filters, tool, "hosted.search.blocked_domains", "blocked_domains")
        reader.user_location(entry.child("user_location"), tool)
        entry.named("hosted.option", "search_context_size", default="medium", owner=tool)
        entry.field("hosted.search.offline", "external_web_access", default=True, owner=tool)
    else:
        tool = entry.emit("hosted.tool", _HOSTED.get(kind, kind))
        entry.named("hosted.option", "container", default={"type": "auto"}, owner=tool)
    entry.field("tool.deferred", "defer_loading", default=False, owner=tool)
    if kind not in _CLIENT_TOOLS:
        entry.rest("hosted.option", tool)


def _tool_choice(request: Reader) -> None:
    reader.tool_choice(request, "tool_choice", request.text("tool_choice"))
    choice = request.child("tool_choice")
    kind = choice.text("type")
    if kind == "allowed_tools":
        reader.tool_choice(choice, None, choice.text("mode"))
        choice.emit("tool.allowed", tuple(sorted(map(_chosen, choice.children("tools")))), "tools")
    elif choice:
        reader.tool_choice(choice, None, "named" if kind in _CLIENT_TOOLS else "hosted", _chosen(choice))


def _chosen(choice: Reader) -> str:
    kind, name, namespace = choice.text("type"), choice.text("name"), choice.text("namespace")
    name = name or choice.child("function").text("name")  # Chat's shape, for which lint alone is to blame
    return f"{namespace}.{name}" if namespace else name if kind in _CLIENT_TOOLS else name or kind


def _reasoning_settings(reasoning: Reader) -> None:
    if (effort := reasoning.text("effort")) == "none":
        reasoning.emit("reasoning.mode", "off", "effort")
    elif effort:
        reasoning.emit("reasoning.effort", effort, "effort")
    for name in ("summary", "generate_summary"):
        if reasoning.text(name):
            reasoning.emit("reasoning.display", True, name)
    reasoning.named("setting.option", "mode", default="standard")
    reasoning.named("setting.option", "context", default="auto")


def _settings(request: Reader) -> None:
    openai.common_settings(request)
    request.field("setting.max_tokens", "max_output_tokens")
    reader.store(request, default=True)
    request.named("state.previous", "previous_response_id", "conversation", "prompt")
    request.named("bookkeeping", "client_metadata")
    request.named("setting.option", "background", default=False)
    request.named("setting.option", "truncation", default="disabled")
    request.named("setting.option", "max_tool_calls", "context_management")
    for included in request.strings("include"):
        if included == "message.output_text.logprobs":
            request.emit("setting.logprobs", True, "include")
        else:
            request.emit("hint", included, "include", key=included)
    text = request.child("text")
    text.field("setting.verbosity", "verbosity", default="medium")
    form = text.child("format")
    openai.output_format(form, form)


_STOPS: dict[str, Stop] = {
    "completed": "completed",
    "max_output_tokens": "truncated",
    "max_messages": "truncated",
    "reasoning_deadline_exceeded": "truncated",
    "content_filter": "refused",
    "failed": "failed",
    "cancelled": "failed",
    "queued": "pending",
    "in_progress": "pending",
}
# A response repeats its request. That tells the client nothing about the reply.
_ECHOED = [
    "background",
    "conversation",
    "frequency_penalty",
    "instructions",
    "max_output_tokens",
    "max_tool_calls",
    "metadata",
    "parallel_tool_calls",
    "presence_penalty",
    "previous_response_id",
    "prompt",
    "prompt_cache_key",
    "prompt_cache_options",
    "prompt_cache_retention",
    "reasoning",
    "safety_identifier",
    "store",
    "temperature",
    "text",
    "tool_choice",
    "tools",
    "top_logprobs",
    "top_p",
    "truncation",
    "user",
]


def read_error(body: Reader) -> None:
    read_failure(body, openai.signals_overflow)


def read_response(reply: Reader) -> None:
    reply.named("identity", "id", "model", "created_at", "completed_at", "billing")
    reply.skip("object", "output_text", *_ECHOED)
    reader.service_tier(reply, "service_tier", unset="standard")
    for item in reply.children("output"):
        read_item(item)
    said = {fact.kind for fact in reply.facts}
    status, reason = reply.text("status"), reply.child("incomplete_details").text("reason")
    at = "incomplete_details" if reason else "status"
    stop = reader.stop_state(reply, at, reason or status, _STOPS)
    if reply.peek("error"):
        stop.value = "failed"
    elif stop.value == "completed":  # no status marks a call or a refusal
        stop.value = "tools" if "tool.call" in said else "refused" if "refusal" in said else "completed"
    read_error(reply)
    openai.usage(reply.child("usage"), "input_tokens", "output_tokens")
    reader.usage_details(reply.child("tool_usage"))


def read_item(item: Reader) -> None:
    kind = item.text("type") or ("message" if item.peek("role") else "item_reference")
    if kind != "code_interpreter_call":  # whose status tells whether the code failed
        item.skip("status")
    if item.peek("caller") == {"type": "direct"}:
        item.skip("caller")
    item.named("bookkeeping", "internal_chat_message_metadata_passthrough", "encrypted_function_args")
    match kind:
        case "message":
            item.named("bookkeeping", "phase")
            _content(item, "content", openai.ROLES.get(item.text("role"), "user"))
        case "agent_message":
            item.named("bookkeeping", "agent")
            item.field("participant", "author")
            item.field("participant", "recipient", key="recipient")
            _content(item, "content", "user")
        case "function_call":
            reader.call(item, item.text("call_id"), _tool_name(item), item.take("arguments"))
        case "custom_tool_call":
            reader.call(item, item.text("call_id"), _tool_name(item), item.take("input"), custom=True)
        case "function_call_output" | "custom_tool_call_output":
            item.skip("namespace")
            answered = Result(item.text("call_id") or None, item.text("name") or None)
            _content(item, "output", "tool", item.emit("tool.result", answered, role="tool"))
        case "reasoning":
            _reasoning(item)
        case "web_search_call":
            _search(item)
        case "image_generation_call" if item.peek("result"):
            mime = f"image/{form}" if (form := item.text("output_format")) else None
            item.emit("media", media.inline(item.text("result"), mime, "image"), role="assistant")
            item.skip("id")
            item.rest("bookkeeping")
        case "code_interpreter_call":
            item.skip("id")
            item.whole("hosted.step", "assistant", key=kind)
            for index, output in objects(item.peek("outputs")):
                # A plot, which Google gives as a part of its own. One at an address may stay with the step.
                if isinstance(url := output.get("url"), str):
                    found = media.linked(url, None, "image")
                    plot = item.emit("media", found, role="assistant", optional=not url.startswith("data:"))
                    plot.path = (*item.path, "outputs", index)
        case "item_reference":
            item.whole("state.previous", key="item")
        case _:
            item.skip("id")
            item.whole("hosted.step", "assistant", key=kind)
    item.skip("id")


def _tool_name(item: Reader) -> ToolName:
    return ToolName(item.text("name"), item.text("namespace") or None)


def _content(item: Reader, name: str, role: Role, owner: Fact | None = None) -> None:
    item.emit_text(name, role, owner=owner)
    for part in item.children(name):
        fact = _part(part, role, owner)
        openai.cache_marker(part, owner or fact)


def _part(part: Reader, role: Role, owner: Fact | None) -> Fact | None:
    match part.text("type"):
        case "input_text" | "output_text" | "text":
            for annotation in part.children("annotations"):
                if annotation.text("type") == "url_citation":
                    reader.url_citation(annotation, part.text("text"))
                elif annotation.peek("type") == "file_path":  # a file that code made, not a source
                    annotation.whole("hosted.step", role, key="file_path")
                else:
                    reader.document_citation(annotation, part.text("text"))
            openai.token_choices(part, "logprobs")
            return part.emit_text("text", role, owner=owner)
        case "encrypted_content" if not str(part.peek("encrypted_content")).startswith(_CIPHERTEXT):
            return part.emit_text("encrypted_content", role, owner=owner)
        case "refusal":
            return part.emit_text("refusal", role, kind="refusal")
        case "input_image":
            url = part.text("image_url")
            found = (
                media.linked(url, None, "image") if url else media.stored(part.text("file_id"), None, "image")
            )
            fact = part.emit("media", found, role=role, owner=owner)
            part.field("media.detail", "detail", default="auto", owner=fact)
            return fact
        case "input_file":
            return openai.file_part(part, part, role, owner)
        case "input_audio" if part.peek("input_audio"):
            return openai.audio_part(part, role)
        case "input_audio":
            url = part.text("audio_url")
            found = (
                media.linked(url, None, "audio") if url else media.stored(part.text("file_id"), None, "audio")
            )
            return part.emit("media", found, role=role, owner=owner)
        case "function_call":  # an item, which some clients put among a message's parts
            return reader.call(part, part.text("call_id"), _tool_name(part), part.take("arguments"))
        case other:
            return part.whole("hosted.step", role, key=other, owner=owner)


def _reasoning(item: Reader) -> None:
    for part in item.children("summary") + item.children("content"):
        part.skip("type")
        part.emit_text("text", "assistant", kind="reasoning.text")
    item.skip("format")  # OpenRouter
    if not item.emit_text("encrypted_content", "assistant", kind="signature"):
        # Without encrypted content, the id is all that leads back to the reasoning.
        item.field("hint", "id", key="reasoning id")


def _search(item: Reader) -> None:
    action = item.child("action")
    if action.text("type") != "search":
        action.whole("search.result")
        return
    query = action.text("query")
    # `query` is the older field. Beside `queries` it repeats one of them.
    for asked in action.strings("queries") or filter(None, [query]):
        item.emit("search.query", asked)
    if item.peek("status") == "failed":
        item.emit("search.failure", True)
    action.named("search.result", "sources")
    item.named("search.result", "results")
