"""Reads the facts of a request, a response or an error of Anthropic Messages."""

import re

from wireproof.core.facts import Citation, Fact, Media, Result, Role, Stop, ToolName
from wireproof.formats.base import media, reader
from wireproof.formats.base.failures import read_failure
from wireproof.formats.base.media import Modality
from wireproof.formats.base.reader import Reader

_ROLES: dict[str, Role] = {"system": "system", "assistant": "assistant"}
_CHOICES = {"any": "required", "tool": "named"}
_HOSTED = {"code_execution": "code execution", "web_fetch": "page fetching", "mcp_toolset": "mcp"}


def read_request(request: Reader) -> None:
    read_content(request, "system", "system")
    for message in request.children("messages"):
        read_content(message, "content", _ROLES.get(message.text("role"), "user"))
        message.named("setting.option", "output_config")  # the effort from this turn on
    _tools(request)
    _thinking(request.child("thinking"))
    _settings(request)
    _thread(request)


def _tools(request: Reader) -> None:
    hosted_names = set()
    for entry in request.children("tools"):
        marker = entry.child("cache_control")
        if (kind := entry.text("type")) in ("", "custom"):
            tool = reader.function_tool(entry, "input_schema")
            entry.field("tool.strict", "strict", default=False, owner=tool)
            entry.field("tool.deferred", "defer_loading", default=False, owner=tool)
            entry.named("hint", "eager_input_streaming", default=False)
        else:
            hosted_names.add(entry.text("name"))
            tool = _hosted_tool(entry, re.sub(r"_\d{8}$", "", kind))
        cache_marker(marker, tool)
    for server in request.children("mcp_servers"):
        server.skip("type")
        server.rest("hosted.option", server.emit("hosted.tool", "mcp"))
    choice = request.child("tool_choice")
    mode, name = choice.text("type"), choice.text("name") or None
    reader.tool_choice(choice, None, "hosted" if name in hosted_names else _CHOICES.get(mode, mode), name)
    if choice.get("disable_parallel_tool_use", bool):
        choice.emit("tool.parallel", False, "disable_parallel_tool_use")


def _hosted_tool(entry: Reader, family: str) -> Fact:
    entry.emit("bookkeeping", entry.peek("type"), "type", key="tool version")
    if family == "web_search":
        tool = entry.emit("hosted.search", family)
        reader.domains(entry, tool, "hosted.search.allowed_domains", "allowed_domains")
        reader.domains(entry, tool, "hosted.search.blocked_domains", "blocked_domains")
        reader.user_location(entry.child("user_location"), tool)
    else:
        tool = entry.emit("hosted.tool", _HOSTED.get(family, family))
    entry.rest("hosted.option", tool)
    return tool


def _thinking(thinking: Reader) -> None:
    switch = thinking.text("type")
    if budget := thinking.count("budget_tokens"):
        thinking.emit("reasoning.budget", budget, "budget_tokens")
    elif switch:
        # `between_tools` is as near to off as the models that take it come.
        thinking.emit("reasoning.mode", "off" if switch in ("disabled", "between_tools") else "on")
    if display := thinking.text("display"):
        thinking.emit("reasoning.display", display != "omitted", "display")


def _thread(request: Reader) -> None:
    """The request that starts a thread holds the whole conversation, so another provider misses nothing."""
    thread = request.peek("thread")
    goes_on = isinstance(thread, dict) and thread.get("type") == "continue"
    request.named("state.previous" if goes_on else "bookkeeping", "thread")


def _settings(request: Reader) -> None:
    request.field("identity", "model", key="model")
    request.field("setting.stream", "stream", default=False)
    request.field("setting.max_tokens", "max_tokens")
    request.field("setting.temperature", "temperature")
    request.field("setting.top_p", "top_p")
    request.field("setting.top_k", "top_k")
    reader.stop_sequences(request, "stop_sequences")
    reader.service_tier(request, "service_tier", unset="auto")
    request.child("metadata").field("metadata.user", "user_id")
    request.named("setting.option", "container", "context_management")
    request.named("hint", "inference_geo", "speed")
    cache_marker(request.child("cache_control"), None)
    config = request.child("output_config")
    config.field("reasoning.effort", "effort")
    for form in (config.child("format"), request.child("output_format")):
        if form.text("type") == "json_schema":
            form.emit("output.json", True)
            reader.schema(form, "output.schema", "schema")
            form.emit("output.strict", True, key="always")


_STOPS: dict[str, Stop] = {
    "end_turn": "completed",
    "stop_sequence": "completed",
    "tool_use": "tools",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "refusal": "refused",
    "pause_turn": "paused",
    "compaction": "paused",
    "schema_enforcement_failed": "failed",
}
# Claude Code compacts its history when it reads these words.
_SIGNALS_OVERFLOW = reader.message_matches("prompt is too long")


def read_error(body: Reader) -> None:
    body.skip("type")
    body.named("identity", "request_id")
    read_failure(body, _SIGNALS_OVERFLOW)


def read_response(reply: Reader) -> None:
    reply.named("identity", "id", "model")
    reply.skip("role")
    read_content(reply, "content", "assistant")
    stop = reader.stop_state(reply, "stop_reason", reply.text("stop_reason"), _STOPS)
    if reply.peek("error"):
        stop.value = "failed"
        stop.path = stop.path if reply.peek("stop_reason") else ("error",)
    read_error(reply)
    reply.field("stop.sequence", "stop_sequence")
    reply.named("bookkeeping", "stop_details", "container")
    reply.named("bookkeeping", "context_management", default={"applied_edits": []})
    _usage(reply.child("usage"))


def _usage(usage: Reader) -> None:
    cached = reader.tokens(usage, "usage.cache_read", "cache_read_input_tokens")
    cached += reader.tokens(usage, "usage.cache_write", "cache_creation_input_tokens")
    reader.tokens(usage, "usage.input", "input_tokens", cached)
    reader.tokens(usage, "usage.output", "output_tokens")
    outputs = usage.child("output_tokens_details")
    reader.tokens(outputs, "usage.reasoning", "thinking_tokens")
    writes = usage.child("cache_creation")
    for lifetime in ("5m", "1h"):
        reader.cache_lifetime(writes, f"ephemeral_{lifetime}_input_tokens", lifetime)
    reader.usage_details(writes)
    usage.field("service_tier", "service_tier", default="standard")
    usage.named("identity", "inference_geo")
    reader.usage_details(outputs)
    reader.usage_details(usage)


def read_content(node: Reader, name: str, role: Role, owner: Fact | None = None) -> None:
    node.emit_text(name, role, owner=owner)
    for block in node.children(name):
        marker = block.child("cache_control")
        fact = _block(block, role, owner)
        cache_marker(marker, owner or fact)


def cache_marker(marker: Reader, owner: Fact | None) -> None:
    if marker:
        marker.skip("type")
        marker.emit("cache.marker", marker.text("ttl") or "5m", owner=owner)


def _block(block: Reader, role: Role, owner: Fact | None) -> Fact | None:
    if block.peek("caller") == {"type": "direct"}:
        block.skip("caller")
    match block.text("type"):
        case "text" | "input_text":
            _citations(block)
            return block.emit_text("text", role, owner=owner)
        case "image":
            return _media(block, "image", role, owner)
        case "document":
            return _media(block, "document", role, owner)
        case "thinking":
            thought = block.emit_text("thinking", role, kind="reasoning.text")
            if signature := block.text("signature"):
                block.emit("signature", signature, "signature", role=role, key=block.text("thinking"))
            return thought
        case "redacted_thinking":
            return block.emit("signature", block.text("data"), role=role)
        case "tool_use":
            return reader.call(block, block.text("id"), ToolName(block.text("name")), block.take("input"))
        case "tool_result":
            result = block.emit("tool.result", Result(block.text("tool_use_id") or None), role="tool")
            block.field("tool.result.error", "is_error", default=False, owner=result)
            read_content(block, "content", "tool", result)
            return result
        case "server_tool_use" if block.peek("name") == "web_search":
            query = block.child("input").text("query")
            block.skip("id", "name")
            return block.emit("search.query", query) if query else None
        case "web_search_tool_result":
            block.skip("tool_use_id")
            if isinstance(block.peek("content"), dict):  # an error, in place of the list of pages
                block.emit("search.failure", True)
            return block.whole("search.result")
        case other:
            block.skip("id", "tool_use_id")
            return block.whole("hosted.step", role, key=other, owner=owner)


def _citations(block: Reader) -> None:
    """A citation has no offsets: it supports its whole block."""
    for citation in block.children("citations"):
        if citation.text("type") == "web_search_result_location":
            cited = Citation(citation.text("url"), citation.text("title") or None, block.text("text"))
            citation.emit("citation", cited)
            citation.named("search.result", "encrypted_index", "cited_text")
        else:
            reader.document_citation(citation, block.text("text"))


def _media(block: Reader, modality: Modality, role: Role, owner: Fact | None) -> Fact | None:
    source = block.child("source")
    match source.text("type"):
        case "base64":
            found = media.inline(source.text("data"), source.text("media_type"), modality)
        case "text":
            data = source.text("data").encode(errors="replace")
            found = Media("document", source.text("media_type") or "text/plain", data)
        case "url":
            found = media.linked(source.text("url"), None, modality)
        case "file":
            found = media.stored(source.text("file_id"), None, modality)
        case "content":
            with reader.document_parts(source):
                read_content(source, "content", role, owner)
            return _describe(block, None)
        case _:
            return source.whole("hosted.step", role, key=modality, owner=owner)
    return _describe(block, block.emit("media", found, role=role, owner=owner))


def _describe(block: Reader, fact: Fact | None) -> Fact | None:
    block.field("media.name", "title", owner=fact)
    block.named("setting.option", "context")
    block.named("setting.option", "citations", default={"enabled": False})
    return fact
