"""Reads the facts of a request, a response or an error of Gemini Interactions."""

from wireproof.core.facts import Fact, Result, Role, Stop, ToolName
from wireproof.formats.base import media, reader
from wireproof.formats.base.failures import read_failure
from wireproof.formats.base.media import Modality
from wireproof.formats.base.reader import Reader
from wireproof.formats.google.read import SIGNALS_OVERFLOW

_CHOICES = {"any": "required", "none": "none"}
_HOSTED = {
    "code_execution": "code execution",
    "url_context": "page fetching",
    "file_search": "file search",
    "google_maps": "googleMaps",
    "computer_use": "computerUse",
    "mcp_server": "mcp",
}


def read_request(request: Reader) -> None:
    request.emit_text("system_instruction", "system")
    request.emit_text("input", "user")
    for step in request.children("input"):
        read_step(step)
    for entry in request.children("tools"):
        _tool(entry)
    config = request.child("generation_config")
    _tool_choice(config)
    _generation(config)
    _output(request)
    for setting in request.children("safety_settings"):
        setting.emit("setting.safety", setting.text("threshold").lower(), key=setting.text("type").lower())
    request.field("identity", "model", key="model")
    request.field("setting.stream", "stream", default=False)
    reader.service_tier(request, "service_tier", unset="auto")
    request.field("metadata.labels", "labels")
    reader.store(request, default=True)
    request.named("state.previous", "previous_interaction_id", "cached_content", "continuation_token")
    request.named("setting.option", "background", "agent", "agent_config", "environment", default=False)
    request.named("hint", "cache_control")


def _tool(entry: Reader) -> None:
    kind = entry.text("type")
    if kind == "function":
        reader.function_tool(entry, "parameters")
    elif kind == "google_search":
        search = entry.emit("hosted.search", "web_search")
        entry.named("hosted.option", "search_types", default=["web_search"], owner=search)
        entry.rest("hosted.option", search)
    else:
        entry.rest("hosted.option", entry.emit("hosted.tool", _HOSTED.get(kind, kind)))


def _tool_choice(config: Reader) -> None:
    allowed = config.child("tool_choice").child("allowed_tools")
    mode = config.text("tool_choice") or allowed.text("mode")
    reader.tool_choice(config, "tool_choice", _CHOICES.get(mode, "auto"))
    if mode == "validated":
        config.emit("tool.validated", True, "tool_choice")
    if names := allowed.strings("tools"):
        allowed.emit("tool.allowed", names, "tools")


def _generation(config: Reader) -> None:
    config.field("setting.max_tokens", "max_output_tokens")
    config.field("setting.temperature", "temperature")
    config.field("setting.top_p", "top_p")
    config.field("setting.seed", "seed")
    reader.stop_sequences(config, "stop_sequences")
    config.field("reasoning.effort", "thinking_level")
    if summaries := config.text("thinking_summaries"):
        config.emit("reasoning.display", summaries != "none", "thinking_summaries")
    config.named("setting.option", "speech_config", "image_config")
    config.named("hint", "stream_function_call_arguments")


def _output(request: Reader) -> None:
    modalities = set(request.strings("response_modalities"))
    at = "response_modalities" if modalities else "response_format"
    if request.text("response_mime_type") == "application/json":
        request.emit("output.json", True, "response_mime_type")
    for form in request.children("response_format"):
        kind = form.text("type")
        if kind not in ("text", "image", "audio", "video"):  # the older spelling: the schema itself
            form.skip_rest()
            reader.schema(request, "output.schema", "response_format")
            request.emit("output.strict", True, "response_format", key="always", optional=True)
            continue
        modalities.add(kind)
        if kind == "text" and form.text("mime_type") == "application/json":
            form.emit("output.json", True)
        if form.peek("schema") is not None:
            reader.schema(form, "output.schema", "schema")
            form.emit("output.strict", True, "schema", key="always", optional=True)
    if modalities - {"text"}:
        request.emit("setting.modalities", tuple(sorted(modalities)), at)


_STOPS: dict[str, Stop] = {
    "completed": "completed",
    "requires_action": "tools",
    "incomplete": "truncated",
    "budget_exceeded": "truncated",
    "requires_continuation": "paused",
    "failed": "failed",
    "cancelled": "failed",
    "queued": "pending",
    "in_progress": "pending",
}
# No status marks a refusal: a block is an error with one of these codes.
_BLOCKS = ("safety", "recitation", "prohibited_content", "content_blocked", "blocklist", "spii", "language")
_ECHOED = [
    "agent",
    "agent_config",
    "generation_config",
    "input",
    "labels",
    "previous_interaction_id",
    "response_format",
    "response_mime_type",
    "response_modalities",
    "safety_settings",
    "system_instruction",
    "tools",
]


def read_error(body: Reader) -> None:
    read_failure(body, SIGNALS_OVERFLOW)


def read_response(reply: Reader) -> None:
    reply.named("identity", "id", "model", "created", "updated")
    reply.skip("object", "role", *_ECHOED)
    reply.field("service_tier", "service_tier", default="standard")
    errors = reply.children("errors") + reply.children("error")
    for step in reply.children("steps"):
        if step.peek("type") == "model_output":
            errors += step.children("error")
        if step.peek("type") in ("user_input", "system_input"):  # it repeats the request
            step.skip_rest()
        else:
            read_step(step)
    stop = reader.stop_state(reply, "status", reply.text("status"), _STOPS)
    if any(error.peek("code") in _BLOCKS for error in errors):
        stop.value = "refused"
    elif errors and stop.value != "truncated":
        stop.value = "failed"
    for error in errors:
        reader.failure(error, SIGNALS_OVERFLOW)
    reply.named("bookkeeping", "continuation_token")
    _usage(reply.child("usage"))


def _usage(usage: Reader) -> None:
    reader.tokens(usage, "usage.input", "total_input_tokens")
    thoughts = reader.tokens(usage, "usage.reasoning", "total_thought_tokens")
    reader.tokens(usage, "usage.output", "total_output_tokens", thoughts)
    reader.tokens(usage, "usage.cache_read", "total_cached_tokens")
    reader.tokens(usage, "usage.tool_input", "total_tool_use_tokens")
    reader.tokens(usage, "usage.total", "total_tokens")
    reader.usage_details(usage)


MEDIA: dict[str, Modality] = {"image": "image", "audio": "audio", "video": "video", "document": "document"}
_SPEAKERS: dict[str, Role] = {"user_input": "user", "model_output": "assistant", "system_input": "system"}


def read_step(step: Reader) -> None:
    kind = step.text("type")
    call = None
    if kind in _SPEAKERS:
        step.emit_text("content", _SPEAKERS[kind])
        for content in step.children("content"):
            if content.peek("type") == "function_result":  # the provider takes it there too
                read_step(content)
            else:
                _content(content, _SPEAKERS[kind])
    elif kind == "text" or kind in MEDIA:  # input may be bare content
        _content(step, "user")
    elif kind == "thought":
        for summary in step.children("summary"):
            _content(summary, "assistant", text_kind="reasoning.text")
    elif kind == "function_call":
        call = reader.call(step, step.text("id"), ToolName(step.text("name")), step.take("arguments"))
    elif kind == "function_result":
        _result(step)
    else:
        _hosted_step(step, kind)
    step.emit_text("signature", "assistant", kind="signature", owner=call)


def _content(content: Reader, role: Role, owner: Fact | None = None, text_kind: str = "") -> None:
    kind = content.text("type")
    if kind in MEDIA:
        mime, data = content.text("mime_type"), content.text("data")
        found = (
            media.inline(data, mime, MEDIA[kind])
            if data
            else media.linked(content.text("uri"), mime, MEDIA[kind])
        )
        if kind == "audio" and (rate := content.count("sample_rate")):
            found = found._replace(rate=rate)
        content.field(
            "media.detail", "resolution", owner=content.emit("media", found, role=role, owner=owner)
        )
    elif kind in ("text", ""):
        content.emit_text("text", role, kind=text_kind, owner=owner)
        for annotation in content.children("annotations"):
            if annotation.text("type") == "url_citation":
                reader.url_citation(annotation, content.text("text").encode(errors="replace"))
            else:
                reader.document_citation(annotation, content.text("text").encode(errors="replace"))
    else:
        content.whole("hosted.step", role, key=kind, owner=owner)


def _result(step: Reader) -> None:
    answered = Result(step.text("call_id") or None, step.text("name") or None)
    result = step.emit("tool.result", answered, role="tool")
    step.field("tool.result.error", "is_error", default=False, owner=result)
    if _is_content_list(step.peek("result")):
        for content in step.children("result"):
            _content(content, "tool", result)
    else:
        step.field("tool.result.value", "result", role="tool", owner=result)


def _is_content_list(value: object) -> bool:
    kinds = ("text", *MEDIA)
    return isinstance(value, list) and all(
        isinstance(item, dict) and item.get("type") in kinds for item in value
    )


def _hosted_step(step: Reader, kind: str) -> None:
    step.skip("id", "call_id", "signature")
    if kind == "google_search_call":
        step.skip("search_type")
        for query in step.child("arguments").strings("queries"):
            step.emit("search.query", query)
    elif kind == "google_search_result":
        if step.peek("is_error"):
            step.emit("search.failure", True)
        step.whole("search.result")
    else:
        step.whole("hosted.step", "assistant", key=kind)
