"""Reads the facts of a request, a response or an error of Gemini generateContent."""

from wireproof.core.casing import camel
from wireproof.core.facts import Citation, Fact, Result, Role, Stop, TokenChoice, ToolName
from wireproof.core.payload import json_or_text
from wireproof.formats.base import media, reader
from wireproof.formats.base.failures import read_failure
from wireproof.formats.base.folding import as_object, objects
from wireproof.formats.base.reader import Reader
from wireproof.formats.google.read import SIGNALS_OVERFLOW

_CHOICES = {"ANY": "required", "NONE": "none"}
_NUMBERS = {
    "setting.max_tokens": "maxOutputTokens",
    "setting.temperature": "temperature",
    "setting.top_p": "topP",
    "setting.top_k": "topK",
    "setting.seed": "seed",
}
_SEARCHES = ("googleSearch", "googleSearchRetrieval")
_HOSTED = {"codeExecution": "code execution", "urlContext": "page fetching", "fileSearch": "file search"}


def read_request(request: Reader) -> None:
    request.emit_text("systemInstruction", "system")
    instruction = request.child("systemInstruction")
    instruction.skip("role")
    read_parts(instruction, "system")
    for content in request.children("contents"):
        read_parts(content, "assistant" if content.text("role") == "model" else "user")
    for entry in request.children("tools"):
        _tool(entry)
    _tool_config(request.child("toolConfig"))
    config = request.child("generationConfig")
    _sampling(config)
    _output(config)
    _thinking(config.child("thinkingConfig"))
    for setting in request.children("safetySettings"):
        setting.emit("setting.safety", setting.text("threshold").lower(), key=_harm(setting.text("category")))
    request.field("identity", "model", key="model")
    reader.service_tier(request, "serviceTier", unset="auto")
    request.field("metadata.labels", "labels")
    request.field("state.previous", "cachedContent", key="cached_content")
    request.named("hint", "store")


def _harm(category: str) -> str:
    return category.lower().removeprefix("harm_category_")


def _tool(entry: Reader) -> None:
    for declaration in entry.children("functionDeclarations"):
        tool = reader.function_tool(declaration, "parametersJsonSchema")
        reader.schema(declaration, "tool.schema", "parameters", openapi=True, owner=tool)
    for name in map(camel, entry.data):
        if name != "functionDeclarations" and (options := entry.child(name)):
            search = name in _SEARCHES
            tool = options.emit(
                *(("hosted.search", "web_search") if search else ("hosted.tool", _HOSTED.get(name, name)))
            )
            reader.domains(options, tool, "hosted.search.blocked_domains", "excludeDomains")
            options.rest("hosted.option", tool)


def _tool_config(config: Reader) -> None:
    calling = config.child("functionCallingConfig")
    mode, names = calling.text("mode").upper(), calling.strings("allowedFunctionNames")
    reader.tool_choice(calling, None, _CHOICES.get(mode, "auto"))
    if mode == "VALIDATED":
        calling.emit("tool.validated", True, "mode")
    if names:
        calling.emit("tool.allowed", names, "allowedFunctionNames")
    config.named("hint", "includeServerSideToolInvocations", default=False)


def _sampling(config: Reader) -> None:
    for kind, name in _NUMBERS.items():
        # Protobuf's JSON mapping takes a number in quotes.
        if isinstance(text := config.peek(name), str) and type(number := json_or_text(text)) in (int, float):
            config.emit(kind, number, name)
            config.skip(name)
        else:
            config.field(kind, name)
    config.field("setting.presence_penalty", "presencePenalty", default=0)
    config.field("setting.frequency_penalty", "frequencyPenalty", default=0)
    config.field("setting.candidates", "candidateCount", default=1)
    config.field("setting.logprobs", "responseLogprobs", default=False)
    config.field("setting.top_logprobs", "logprobs", default=0)
    reader.stop_sequences(config, "stopSequences")
    config.named("setting.option", "speechConfig", "imageConfig")
    config.named("hint", "mediaResolution")


def _output(config: Reader) -> None:
    modalities = tuple(sorted(name.lower() for name in config.strings("responseModalities")))
    if modalities not in ((), ("text",)):
        config.emit("setting.modalities", modalities, "responseModalities")
    newer = config.child("responseFormat").child("text")
    for node, name in ((config, "responseMimeType"), (newer, "mimeType")):
        mime = node.text(name).lower().replace("_", "/")
        if mime == "application/json":
            node.emit("output.json", True, name)
        elif mime not in ("", "text/plain"):
            node.emit("setting.option", mime, name, key="output type")
    for node, name in ((config, "responseJsonSchema"), (config, "responseSchema"), (newer, "schema")):
        if node.peek(name) is not None:
            reader.schema(node, "output.schema", name, openapi=name == "responseSchema")
            # Gemini constrains decoding, but promises less than a strict mode does.
            node.emit("output.strict", True, name, key="always", optional=True)


def _thinking(thinking: Reader) -> None:
    budget = thinking.get("thinkingBudget", int)
    if budget is not None and budget > 0:
        thinking.emit("reasoning.budget", budget, "thinkingBudget")
    elif budget is not None:  # -1 leaves the budget to the model
        thinking.emit("reasoning.mode", "on" if budget else "off", "thinkingBudget")
    if (level := thinking.text("thinkingLevel").lower()) not in ("", "thinking_level_unspecified"):
        thinking.emit("reasoning.effort", level, "thinkingLevel")
    thinking.field("reasoning.display", "includeThoughts")


_REFUSALS = [
    "SAFETY",
    "RECITATION",
    "LANGUAGE",
    "BLOCKLIST",
    "PROHIBITED_CONTENT",
    "SPII",
    "IMAGE_SAFETY",
    "IMAGE_PROHIBITED_CONTENT",
    "IMAGE_RECITATION",
    "ESCALATION",
    "PUP_LIMITED_DISABLED",
    "MODEL_ARMOR",
]
_FAILURES = [
    "MALFORMED_FUNCTION_CALL",
    "MALFORMED_RESPONSE",
    "UNEXPECTED_TOOL_CALL",
    "TOO_MANY_TOOL_CALLS",
    "MISSING_THOUGHT_SIGNATURE",
    "NO_IMAGE",
]
_STOPS: dict[str, Stop] = {
    "STOP": "completed",
    "MAX_TOKENS": "truncated",
    "CONTINUATION": "paused",
    **dict.fromkeys(_REFUSALS, "refused"),
    **dict.fromkeys(_FAILURES, "failed"),
}


def read_error(body: Reader) -> None:
    error = read_failure(body, SIGNALS_OVERFLOW)
    for detail in error.children("details"):
        if delay := detail.text("retryDelay"):
            detail.emit("error.retry_after", delay.removesuffix("s"), "retryDelay", optional=True)
        detail.whole("bookkeeping", key="error detail")


def read_response(reply: Reader) -> None:
    reply.field("identity", "responseId", key="id")
    reply.field("identity", "modelVersion", key="model")
    reply.named("identity", "createTime")
    failed = bool(reply.peek("error"))
    read_error(reply)
    feedback = reply.child("promptFeedback")
    candidates = reply.children("candidates")
    for position, candidate in enumerate(candidates):
        candidate.candidate = candidate.count("index") if "index" in candidate.data else position
        _candidate(candidate, failed=failed)
    if blocked := feedback.text("blockReason"):
        reader.stop_state(feedback, "blockReason", blocked, {blocked: "refused"})
    elif not candidates:
        reply.emit("stop.state", "failed" if failed else "cut", "error" if failed else "candidates")
    feedback.rest("bookkeeping")
    _usage(reply.child("usageMetadata"))


def _candidate(candidate: Reader, *, failed: bool) -> None:
    first = len(candidate.facts)
    content = candidate.child("content")
    content.skip("role")
    read_parts(content, "assistant")
    called = any(fact.kind == "tool.call" for fact in candidate.facts[first:])
    stop = reader.stop_state(candidate, "finishReason", candidate.text("finishReason"), _STOPS)
    if failed:
        stop.value = "failed"
    elif called and stop.value == "completed":  # no reason marks a call
        stop.value = "tools"
    _grounding(candidate.child("groundingMetadata"), content)
    _logprobs(candidate.child("logprobsResult"))
    candidate.named("hint", "finishMessage", "avgLogprobs", "tokenCount")
    candidate.named("bookkeeping", "safetyRatings", "citationMetadata", "urlContextMetadata")


def _logprobs(result: Reader) -> None:
    if chosen := _tokens(result.peek("chosenCandidates")):
        result.skip_rest()
        likeliest = {at: _tokens(top.get("candidates")) for at, top in objects(result.peek("topCandidates"))}
        result.emit(
            "logprobs", [TokenChoice(*token, likeliest.get(at, [])) for at, token in enumerate(chosen)]
        )


def _tokens(listed: object) -> list[tuple[object, object]]:
    return [(entry.get("token"), entry.get("logProbability", 0)) for _, entry in objects(listed)]


def _grounding(grounding: Reader, content: Reader) -> None:
    for query in grounding.strings("webSearchQueries"):
        grounding.emit("search.query", query, "webSearchQueries")
    sources = dict(objects(grounding.peek("groundingChunks")))
    grounding.named("search.result", "groundingChunks", "searchEntryPoint")
    for support in grounding.children("groundingSupports"):
        segment = support.child("segment")
        span, quoted = _span(segment, content), segment.text("text")
        support.skip("confidenceScores")
        for index in support.get("groundingChunkIndices", list) or ():
            source = sources.get(index, {}) if isinstance(index, int) else {}
            if isinstance(web := source.get("web"), dict):
                support.emit("citation", Citation(str(web.get("uri")), web.get("title"), span), key=quoted)
            else:
                document = as_object(source.get("retrievedContext") or source.get("maps"))
                pages = as_object(as_object(document.get("ragChunk")).get("pageSpan"))  # Vertex AI
                document = {"start_page_number": pages.get("firstPage")} | document
                support.emit("citation.document", reader.cited_document(document, span, source))


def _span(segment: Reader, content: Reader) -> str:
    """Offsets count bytes: of one part where it is named, and otherwise of the whole answer."""
    named = segment.get("partIndex", int)
    parts = dict(objects(content.peek("parts")))
    chosen = (
        [parts[named]] if named in parts else [part for part in parts.values() if not part.get("thought")]
    )
    text = "".join(str(part.get("text", "")) for part in chosen).encode(errors="replace")
    return text[segment.count("startIndex") : segment.count("endIndex")].decode(errors="replace")


def _usage(usage: Reader) -> None:
    reader.tokens(usage, "usage.input", "promptTokenCount")
    thoughts = reader.tokens(usage, "usage.reasoning", "thoughtsTokenCount")
    reader.tokens(usage, "usage.output", "candidatesTokenCount", thoughts)
    reader.tokens(usage, "usage.cache_read", "cachedContentTokenCount")
    reader.tokens(usage, "usage.tool_input", "toolUsePromptTokenCount")
    reader.tokens(usage, "usage.total", "totalTokenCount")
    reader.service_tier(usage, "serviceTier", unset="standard")
    reader.usage_details(usage)


_HOSTED_STEPS = ("executableCode", "codeExecutionResult", "toolCall", "toolResponse")


def read_parts(content: Reader, role: Role) -> None:
    for part in content.children("parts"):
        call = _part(part, role)
        # A call's signature must come back on that call. Any other has no fixed place.
        subject = call.value.name.name if call else None
        if signature := part.text("thoughtSignature"):
            part.emit("signature", signature, "thoughtSignature", role=role, key=subject, owner=call)


def _part(part: Reader, role: Role) -> Fact | None:
    """Returns the part's call, if it holds one."""
    part.emit_text("text", role, kind="reasoning.text" if part.take("thought") else "")
    _media(part, role, None)
    if response := part.child("functionResponse"):
        _result(response)
    for name in _HOSTED_STEPS:
        if step := part.child(name):
            _hosted_step(step, name, role)
    if call := part.child("functionCall"):
        return reader.call(call, call.text("id"), ToolName(call.text("name")), call.take("args"))
    return None


def _media(part: Reader, role: Role, owner: Fact | None) -> None:
    for name, read, field in (("inlineData", media.inline, "data"), ("fileData", media.linked, "fileUri")):
        if source := part.child(name):
            found = read(source.text(field), source.text("mimeType"))
            fact = source.emit("media", found, role=role, owner=owner)
            source.field("media.name", "displayName", owner=fact)
            _resolution(part, fact)


def _resolution(part: Reader, owner: Fact) -> None:
    """In the words of OpenAI's `detail`, which Interactions' `resolution` shares."""
    resolution = part.child("mediaResolution")
    level = resolution.text("level").lower().removeprefix("media_resolution_")
    if level not in ("", "unspecified"):
        resolution.emit("media.detail", level, owner=owner)
    resolution.named("hint", "numTokens", owner=owner)


def _result(response: Reader) -> None:
    answered = Result(response.text("id") or None, response.text("name") or None)
    result = response.emit("tool.result", answered, role="tool")
    value = response.field("tool.result.value", "response", role="tool", owner=result)
    if value and isinstance(value.value, dict) and value.value.get("error") is not None:
        response.emit("tool.result.error", True, "response", owner=result, optional=True)
    for attachment in response.children("parts"):
        _media(attachment, "tool", result)


def _hosted_step(step: Reader, name: str, role: Role) -> None:
    step.skip("id")
    if str(step.peek("toolType")).startswith("GOOGLE_SEARCH"):
        for query in step.child("args").strings("queries"):
            step.emit("search.query", query)
        step.whole("search.result")
    else:
        step.whole("hosted.step", role, key=name)
