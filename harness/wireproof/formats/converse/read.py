"""Reads the facts of a request, a response or an error of Converse."""

from wireproof.core.facts import Citation, Fact, Media, Result, Role, Schema, Stop, Tool, ToolName
from wireproof.core.payload import json_or_text
from wireproof.formats.base import media, reader
from wireproof.formats.base.folding import as_object
from wireproof.formats.base.media import Modality
from wireproof.formats.base.reader import Reader
from wireproof.formats.converse.media import MEDIA_TYPES
from wireproof.formats.converse.redaction import data_in

_ROLES: dict[str, Role] = {"system": "system", "assistant": "assistant"}
_HOSTED = {"nova_code_interpreter": "code execution"}
_SEARCH = "nova_grounding"


def read_request(request: Reader) -> None:
    _read_blocks(request, "system", "system")
    for message in request.children("messages"):
        _read_blocks(message, "content", _ROLES.get(message.text("role"), "user"))
    _tools(request.child("toolConfig"))
    _settings(request)
    _output(request.child("outputConfig"))
    _model_fields(request.child("additionalModelRequestFields"))


def _tools(config: Reader) -> None:
    tool, hosted_names = None, set()
    for entry in config.children("tools"):
        if spec := entry.child("toolSpec"):
            tool = spec.emit("tool.definition", Tool(ToolName(spec.text("name"))))
            spec.field("tool.description", "description", owner=tool)
            reader.schema(spec.child("inputSchema"), "tool.schema", "json", owner=tool)
            spec.field("tool.strict", "strict", default=False, owner=tool)
        if hosted := entry.child("systemTool"):
            hosted_names.add(name := hosted.text("name"))
            kind, value = ("hosted.search", "web_search") if name == _SEARCH else ("hosted.tool", name)
            tool = hosted.emit(kind, _HOSTED.get(name, value))
        _cache_point(entry, tool)
    choice = config.child("toolChoice")
    choice.child("auto")
    if choice.child("any"):
        reader.tool_choice(choice, None, "required")
    elif named := choice.child("tool"):
        name = named.text("name")
        reader.tool_choice(choice, None, "hosted" if name in hosted_names else "named", name)


def _settings(request: Reader) -> None:
    config = request.child("inferenceConfig")
    config.field("setting.max_tokens", "maxTokens")
    config.field("setting.temperature", "temperature")
    config.field("setting.top_p", "topP")
    reader.stop_sequences(config, "stopSequences")
    reader.service_tier(request.child("serviceTier"), "type", unset="auto")
    request.field("identity", "modelId", key="model")  # where boto3's arguments were saved as the body
    request.field("metadata.labels", "requestMetadata")
    request.named("setting.option", "guardrailConfig", "promptVariables")
    request.named("hint", "performanceConfig", default={"latency": "standard"})
    request.named("hint", "additionalModelResponseFieldPaths", "projectIdentifier")


def _output(config: Reader) -> None:
    config.field("reasoning.effort", "effort")
    form = config.child("textFormat")
    if form.text("type") == "json_schema":
        form.emit("output.json", True)
        definition = form.child("structure").child("jsonSchema")
        if text := definition.text("schema"):
            body = json_or_text(text)
            definition.emit("output.schema", Schema(body), "schema", optional=body == {})
        definition.field("output.name", "name")
        definition.field("output.description", "description")
        form.emit("output.strict", True, key="always")


def _model_fields(fields: Reader) -> None:
    """Each family of models has its own, which Bedrock passes on."""
    fields.field("setting.top_k", "top_k")
    fields.child("inferenceConfig").field("setting.top_k", "topK")
    fields.named("hint", "anthropic_beta")
    _claude_fields(fields)
    for name in ("reasoning_effort", "reasoning_config"):
        if (effort := fields.text(name)) == "none":
            fields.emit("reasoning.mode", "off", name)
        elif effort:
            fields.emit("reasoning.effort", effort, name)
    nova = fields.child("reasoningConfig")
    switch = nova.text("type")
    if not nova.field("reasoning.effort", "maxReasoningEffort") and switch:
        nova.emit("reasoning.mode", "off" if switch == "disabled" else "on")
    fields.rest("setting.option")


def _claude_fields(fields: Reader) -> None:
    for thinking in (fields.child("thinking"), fields.child("reasoning_config")):
        switch = thinking.text("type")
        if budget := thinking.count("budget_tokens"):
            thinking.emit("reasoning.budget", budget, "budget_tokens")
        elif switch:
            thinking.emit("reasoning.mode", "off" if switch in ("disabled", "between_tools") else "on")
        if display := thinking.text("display"):
            thinking.emit("reasoning.display", display != "omitted", "display")
    config = fields.child("output_config")
    config.field("reasoning.effort", "effort")
    if (form := config.child("format")).text("type") == "json_schema":
        form.emit("output.json", True)
        reader.schema(form, "output.schema", "schema")
        form.emit("output.strict", True, key="always")
    choice = fields.child("tool_choice")
    mode, name = choice.text("type"), choice.text("name") or None
    reader.tool_choice(choice, None, {"any": "required", "tool": "named"}.get(mode, mode), name)
    if choice.get("disable_parallel_tool_use", bool):
        choice.emit("tool.parallel", False, "disable_parallel_tool_use")
    fields.child("metadata").field("metadata.user", "user_id")


_STOPS: dict[str, Stop] = {
    "end_turn": "completed",
    "stop_sequence": "completed",
    "tool_use": "tools",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "guardrail_intervened": "refused",
    "content_filtered": "refused",
    "malformed_model_output": "failed",
    "malformed_tool_use": "failed",
}
# Bedrock's own words, and those of Claude's that it passes on.
_SIGNALS_OVERFLOW = reader.message_matches("input is too long|prompt is too long|too many input tokens")


def read_error(body: Reader) -> None:
    reader.failure(body, _SIGNALS_OVERFLOW)
    body.field("error.message", "Message")
    body.named("error.code", "__type", "originalStatusCode", "originalMessage", "resourceName")


def read_response(reply: Reader) -> None:
    message = reply.child("output").child("message")
    message.skip("role")
    _read_blocks(message, "content", "assistant")
    stop = reader.stop_state(reply, "stopReason", reply.text("stopReason"), _STOPS)
    if error := reply.child("error"):  # of a folded stream
        stop.value = "failed"
        read_error(error)
    fields = reply.child("additionalModelResponseFields")
    fields.field("stop.sequence", "stop_sequence")
    fields.rest("bookkeeping")
    reply.named("bookkeeping", "trace")
    reply.named("identity", "metrics", "performanceConfig")
    reader.service_tier(reply.child("serviceTier"), "type", unset="standard")
    _usage(reply.child("usage"))


def _usage(usage: Reader) -> None:
    cached = reader.tokens(usage, "usage.cache_read", "cacheReadInputTokens")
    cached += reader.tokens(usage, "usage.cache_write", "cacheWriteInputTokens")
    reader.tokens(usage, "usage.input", "inputTokens", cached)
    reader.tokens(usage, "usage.output", "outputTokens")
    reader.tokens(usage, "usage.total", "totalTokens")
    for detail in usage.children("cacheDetails"):
        reader.cache_lifetime(detail, "inputTokens", detail.text("ttl"))
    usage.skip("cacheReadInputTokenCount", "cacheWriteInputTokenCount")  # the same counts again
    reader.usage_details(usage)


def _read_blocks(node: Reader, name: str, role: Role, owner: Fact | None = None) -> None:
    last = None
    for block in node.children(name):
        last = _block(block, role, owner) or last
        _cache_point(block, last)


def _cache_point(block: Reader, before: Fact | None) -> None:
    """It is a block of its own, and marks the one before."""
    if point := block.child("cachePoint"):
        point.skip("type")
        point.emit("cache.marker", point.text("ttl") or "5m", owner=before)


def _block(block: Reader, role: Role, owner: Fact | None) -> Fact | None:
    if block.peek("text") is not None:
        return block.emit_text("text", role, owner=owner)
    if owner and block.peek("json") is not None:
        return block.emit("tool.result.value", block.take("json"), "json", role=role, owner=owner)
    for modality in MEDIA_TYPES:
        if file := block.child(modality):
            return _media(file, modality, role, owner)
    if call := block.child("toolUse"):
        return _call(call, role)
    if result := block.child("toolResult"):
        return _result(result, role)
    if reasoning := block.child("reasoningContent"):
        return _reasoning(reasoning, role)
    if cited := block.child("citationsContent"):
        return _cited(cited, role)
    if guarded := block.child("guardContent"):
        return _guarded(guarded, role)
    for name in ("searchResult", "toolAddition", "toolRemoval"):
        if step := block.child(name):
            return step.whole("hosted.step", role, key=name, owner=owner)
    return None


def _call(call: Reader, role: Role) -> Fact:
    if call.text("type") == "server_tool_use":
        call.skip("toolUseId")
        return call.whole("hosted.step", role, key="server_tool_call")
    return reader.call(call, call.text("toolUseId"), ToolName(call.text("name")), call.take("input"))


def _result(result: Reader, role: Role) -> Fact:
    if role == "assistant" and result.peek("type"):  # of a tool that Bedrock ran
        result.skip("toolUseId")
        return result.whole("hosted.step", role, key="server_tool_result")
    fact = result.emit("tool.result", Result(result.text("toolUseId") or None), role="tool")
    result.named("hint", "type")
    if result.text("status") == "error":
        result.emit("tool.result.error", True, "status", owner=fact)
    _read_blocks(result, "content", "tool", fact)
    return fact


def _reasoning(reasoning: Reader, role: Role) -> Fact | None:
    if redacted := reasoning.text("redactedContent"):
        return reasoning.emit("signature", data_in(redacted), role=role)
    said = reasoning.child("reasoningText")
    thought = said.emit_text("text", role, kind="reasoning.text")
    if signature := said.text("signature"):
        said.emit("signature", signature, "signature", role=role, key=said.text("text"))
    return thought


def _cited(cited: Reader, role: Role) -> Fact | None:
    """A citation has no offsets into the answer: it supports its whole block."""
    parts = cited.children("content")
    text = "".join(part.text("text") for part in parts)
    for citation in cited.children("citations"):
        location = citation.peek("location")
        if isinstance(location, dict) and isinstance(location.get("web"), dict):
            web = citation.child("location").child("web")
            web.skip("domain")
            citation.emit("citation", Citation(web.text("url"), citation.text("title") or None, text))
            citation.named("search.result", "source", "sourceContent")
        else:
            fact = citation.whole("citation.document")
            quoted = fact.value.get("sourceContent")
            pieces = (
                [p.get("text") for p in quoted if isinstance(p, dict)] if isinstance(quoted, list) else []
            )
            quote = "".join(piece for piece in pieces if isinstance(piece, str))
            page = as_object(as_object(location).get("documentPage")).get("start")
            document = fact.value | {"cited_text": quote, "page_number": page}
            fact.value = reader.cited_document(document, text, fact.value)
    texts = [part.emit_text("text", role) for part in parts]
    return texts[-1] if texts else None


def _guarded(guarded: Reader, role: Role) -> Fact | None:
    """The model reads it like any other block. The mark tells a guardrail what to assess."""
    guarded.emit("hint", True, key="guardContent")
    if image := guarded.child("image"):
        return _media(image, "image", role, None)
    text = guarded.child("text")
    text.named("hint", "qualifiers")
    return text.emit_text("text", role)


def _media(file: Reader, modality: Modality, role: Role, owner: Fact | None) -> Fact | None:
    mime, source = MEDIA_TYPES[modality].get(file.text("format")), file.child("source")
    fact = None
    if bucket := source.child("s3Location"):
        bucket.named("hint", "bucketOwner")
        fact = file.emit("media", media.stored(bucket.text("uri"), mime, modality), role=role, owner=owner)
    elif isinstance(source.peek("text"), str):
        mime = mime if mime and mime.startswith("text/") else "text/plain"  # whatever file it was taken from
        found = Media(modality, mime, source.text("text").encode(errors="replace"))
        fact = file.emit("media", found, role=role, owner=owner)
    elif source.peek("content"):
        with reader.document_parts(source):
            _read_blocks(source, "content", role, owner)
    else:
        fact = file.emit("media", media.inline(source.text("bytes"), mime, modality), role=role, owner=owner)
    file.field("media.name", "name", owner=fact)
    file.named("setting.option", "context")
    file.named("setting.option", "citations", default={"enabled": False})
    return fact
