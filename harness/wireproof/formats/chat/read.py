"""Reads the facts of a request, a response or an error of OpenAI Chat Completions."""

from wireproof.core.facts import Fact, Result, Role, Stop, ToolName
from wireproof.formats.base import media, reader
from wireproof.formats.base.failures import read_failure
from wireproof.formats.base.reader import Reader
from wireproof.formats.openai import read as openai


def read_request(request: Reader) -> None:
    for message in request.children("messages"):
        read_message(message)
    _tools(request)
    _tool_choice(request)
    _web_search(request.child("web_search_options"))
    _reasoning_settings(request)
    _settings(request)


def _tools(request: Reader) -> None:
    for entry in request.children("tools"):
        kind = entry.text("type")
        if function := entry.child("function"):
            tool = reader.function_tool(function, "parameters")
            function.field("tool.strict", "strict", default=False, owner=tool)
        elif custom := entry.child("custom"):
            tool = openai.custom_tool(custom)
        elif kind == "custom" and entry.peek("name"):  # Cursor's, in the shape that Responses has
            tool = openai.custom_tool(entry)
        else:
            tool = entry.emit("hosted.search" if kind.endswith("web_search") else "hosted.tool", kind)
            if kind == "openrouter:web_search":
                limits = entry.child("parameters")
                reader.domains(limits, tool, "hosted.search.allowed_domains", "allowed_domains")
                reader.domains(limits, tool, "hosted.search.blocked_domains", "excluded_domains")
                limits.rest("hosted.option", tool)
            entry.rest("hosted.option", tool)
        openai.cache_marker(entry, tool)
    for function in request.children("functions"):
        reader.function_tool(function, "parameters")


def _tool_choice(request: Reader) -> None:
    for name in ("tool_choice", "function_call"):
        mode = request.text(name)
        reader.tool_choice(request, name, "required" if mode == "any" else mode)  # Mistral's word
    if legacy := request.child("function_call"):
        reader.tool_choice(legacy, None, "named", legacy.text("name"))
    choice = request.child("tool_choice")
    if allowed := choice.child("allowed_tools"):
        choice.skip("type")
        reader.tool_choice(choice, None, allowed.text("mode"))
        allowed.emit("tool.allowed", tuple(sorted(map(_chosen, allowed.children("tools")))), "tools")
    elif choice.peek("type") in ("auto", "none", "required"):  # as Cursor sends it
        reader.tool_choice(choice, None, choice.text("type"))
    elif choice:
        reader.tool_choice(choice, None, "named", _chosen(choice))


def _chosen(choice: Reader) -> str:
    choice.skip("type")
    return (choice.child("function") or choice.child("custom")).text("name")


def _web_search(options: Reader) -> None:
    if options:
        search = options.emit("hosted.search", "web_search")
        location = options.child("user_location")
        location.skip("type")
        reader.user_location(location.child("approximate"), search)
        options.named("hosted.option", "search_context_size", default="medium", owner=search)


def _reasoning_settings(request: Reader) -> None:
    openrouter, deepseek = request.child("reasoning"), request.child("thinking")
    for node, name in ((request, "reasoning_effort"), (openrouter, "effort")):
        if (effort := node.text(name)) == "none":
            node.emit("reasoning.mode", "off", name)
        elif effort:
            node.emit("reasoning.effort", effort, name)
    openrouter.field("reasoning.budget", "max_tokens")
    if (enabled := openrouter.get("enabled", bool)) is not None:
        openrouter.emit("reasoning.mode", "on" if enabled else "off", "enabled")
    if (hidden := openrouter.get("exclude", bool)) is not None:
        openrouter.emit("reasoning.display", not hidden, "exclude")
    request.field("reasoning.display", "include_reasoning")
    if switch := deepseek.text("type"):
        deepseek.emit("reasoning.mode", "off" if switch == "disabled" else "on")
    deepseek.field("reasoning.budget", "budget_tokens")


def _settings(request: Reader) -> None:
    openai.common_settings(request)
    if request.field("setting.max_tokens", "max_completion_tokens"):
        request.skip("max_tokens")
    else:
        request.field("setting.max_tokens", "max_tokens")
    request.field("setting.top_k", "top_k")
    request.field("setting.seed", "seed")
    request.field("setting.seed", "random_seed")  # Mistral
    request.field("setting.candidates", "n", default=1)
    request.field("setting.logprobs", "logprobs", default=False)
    request.field("setting.verbosity", "verbosity", default="medium")
    reader.stop_sequences(request, "stop")
    reader.store(request, default=False)
    if (modalities := request.strings("modalities")) not in ((), ("text",)):
        request.emit("setting.modalities", modalities, "modalities")
    request.named("setting.option", "audio", "logit_bias")
    request.named("hint", "prediction")
    openai.cache_marker(request, None)
    wrapper = request.child("response_format")
    openai.output_format(wrapper, wrapper.child("json_schema"))


_STOPS: dict[str, Stop] = {
    "stop": "completed",
    "tool_calls": "tools",
    "function_call": "tools",
    "length": "truncated",
    "model_length": "truncated",  # Mistral
    "content_filter": "refused",
    "eos": "completed",  # Together
    "insufficient_system_resource": "failed",  # DeepSeek
    "error": "failed",  # OpenRouter, Mistral
    "function_call_filter: MALFORMED_FUNCTION_CALL": "failed",  # Google
    # Proxies pass on the reasons of Gemini and Claude.
    **dict.fromkeys(("STOP", "end_turn"), "completed"),
    **dict.fromkeys(("MAX_TOKENS", "max_tokens"), "truncated"),
    "tool_use": "tools",
}


def read_error(body: Reader) -> None:
    if body.peek("object") == "error":  # flat, as Mistral and vLLM send it
        reader.failure(body, openai.signals_overflow)
    else:
        read_failure(body, openai.signals_overflow)


def read_response(reply: Reader) -> None:
    reply.named("identity", "id", "model", "created", "system_fingerprint")
    reply.skip("object", "obfuscation")
    reader.service_tier(reply, "service_tier", unset="standard")
    failed = bool(reply.peek("error"))
    read_error(reply)
    choices = reply.children("choices")
    for position, choice in enumerate(choices):
        choice.candidate = choice.count("index") if "index" in choice.data else position
        _choice(choice, failed=failed)
    if not choices:
        reply.emit("stop.state", "failed" if failed else "cut", "error" if failed else "choices")
    openai.usage(reply.child("usage"), "prompt_tokens", "completion_tokens")
    if not reply.peek("usage"):  # Groq streams its counts under a name of its own, and Moonshot in the choice
        _hosts_usage([reply.child("x_groq"), *choices])


def _choice(choice: Reader, *, failed: bool) -> None:
    message = choice.child("message")
    read_message(message)
    logprobs = choice.child("logprobs")
    openai.token_choices(logprobs, "content")
    openai.token_choices(logprobs, "refusal")
    stop = reader.stop_state(choice, "finish_reason", choice.text("finish_reason"), _STOPS)
    if failed or choice.peek("error"):
        read_error(choice)
        stop.value = "failed"
    elif stop.value == "completed" and message.peek("refusal"):
        stop.value = "refused"
    for name in ("stop_reason", "matched_stop"):  # vLLM, SGLang. A number there is a token's id.
        if stop.value == "completed" and (sequence := choice.text(name)):
            choice.emit("stop.sequence", sequence, name, optional=True)


def _hosts_usage(holders: list[Reader]) -> None:
    if holder := next((node for node in holders if node.peek("usage")), None):
        first = len(holder.facts)
        openai.usage(holder.child("usage"), "prompt_tokens", "completion_tokens")
        for fact in holder.facts[first:]:
            fact.optional, fact.candidate = True, 0


def read_message(message: Reader) -> None:
    speaker = message.text("role") or "assistant"
    if speaker in ("tool", "function"):
        answered = Result(message.text("tool_call_id") or None, message.text("name") or None)
        _content(message, "tool", message.emit("tool.result", answered, role="tool"))
        return
    role = openai.ROLES.get(speaker, "user")
    message.field("participant", "name")
    _reasoning(message)
    _content(message, role)
    message.emit_text("refusal", role, kind="refusal")
    _annotations(message)
    _audio(message.child("audio"))
    for image in message.children("images"):  # OpenRouter's generated images
        image.skip("index")
        _part(image, role)
    for call in message.children("tool_calls"):
        _call(call)
    if legacy := message.child("function_call"):
        reader.call(legacy, "", ToolName(legacy.text("name")), legacy.take("arguments"))


def _content(message: Reader, role: Role, owner: Fact | None = None) -> None:
    last = message.emit_text("content", role, owner=owner)
    for part in message.children("content"):
        last = _part(part, role, owner)
        openai.cache_marker(part, owner or last)
    openai.cache_marker(message, owner or last)


def _part(part: Reader, role: Role, owner: Fact | None = None) -> Fact | None:
    match part.text("type"):
        case "text" | "input_text":
            return part.emit_text("text", role, owner=owner)
        case "refusal":
            return part.emit_text("refusal", role, kind="refusal")
        case "image_url":
            image = part.child("image_url")
            url = image.text("url") or part.text("image_url")
            fact = part.emit("media", media.linked(url, None, "image"), role=role, owner=owner)
            image.field("media.detail", "detail", default="auto", owner=fact)
            return fact
        case "input_audio" if isinstance(part.peek("input_audio"), dict):
            return openai.audio_part(part, role)
        case "input_audio" if data := part.text("input_audio"):  # Mistral's, with no format
            return part.emit("media", media.inline(data, None, "audio"), role=role)
        case "file":
            return openai.file_part(part, part.child("file"), role, owner)
        case "video_url":  # OpenRouter
            url = part.child("video_url").text("url") or part.text("video_url")
            return part.emit("media", media.linked(url, None, "video"), role=role)
        case "document_url":  # Mistral
            fact = part.emit("media", media.linked(part.text("document_url")), role=role)
            part.field("media.name", "document_name", owner=fact)
            return fact
        case "thinking":  # Mistral
            part.skip("closed")
            part.emit_text("thinking", role, kind="reasoning.text")
            for piece in part.children("thinking"):
                piece.skip("type")
                piece.emit_text("text", role, kind="reasoning.text")
            return None
        case "tool_use":  # Anthropic's blocks, which some editors send in Chat
            return reader.call(part, part.text("id"), ToolName(part.text("name")), part.take("input"))
        case "tool_result":
            result = part.emit("tool.result", Result(part.text("tool_use_id") or None, None), role="tool")
            _content(part, "tool", result)
            return result
        case other:
            return part.whole("hosted.step", role, key=other, owner=owner)


def _call(call: Reader) -> None:
    call.skip("type", "index")
    if custom := call.child("custom"):
        name = ToolName(custom.text("name"))
        fact = reader.call(call, call.text("id"), name, custom.take("input"), custom=True)
    else:
        function = call.child("function")
        name = ToolName(function.text("name"))
        fact = reader.call(call, call.text("id"), name, function.take("arguments"))
    _google_signature(call, fact)
    openai.cache_marker(call, fact)


def _reasoning(message: Reader) -> None:
    """Chat has no field for reasoning. Its dialects have several, and often repeat one text in them."""
    said = message.emit_text("reasoning_content", "assistant", kind="reasoning.text")
    if said:
        message.get("reasoning", str)
    else:
        said = message.emit_text("reasoning", "assistant", kind="reasoning.text")
    for block in message.children("reasoning_details") + message.children("thinking_blocks"):
        block.skip("type", "id", "index", "format")
        for name in ("text", "summary", "thinking"):
            if said:
                block.skip(name)
            else:
                block.emit_text(name, "assistant", kind="reasoning.text")
        block.emit_text("signature", "assistant", kind="signature")
        block.emit_text("data", "assistant", kind="signature")
    _google_signature(message, None)


def _google_signature(node: Reader, owner: Fact | None) -> None:
    google = node.child("extra_content").child("google")
    google.skip("thought")
    if google.emit_text("thought_signature", "assistant", kind="signature", owner=owner):
        node.skip("thought_signature")


def _annotations(message: Reader) -> None:
    content = message.peek("content")
    if isinstance(content, list):  # Mistral's, beside its thinking
        texts = (part.get("text") for part in content if isinstance(part, dict))
        content = "".join(text for text in texts if isinstance(text, str))
    for annotation in message.children("annotations"):
        if annotation.text("type") == "url_citation":
            reader.url_citation(annotation.child("url_citation"), content if isinstance(content, str) else "")
        else:
            annotation.whole("bookkeeping", key="annotation")


def _audio(audio: Reader) -> None:
    audio.skip("expires_at")
    if data := audio.text("data"):
        audio.skip("id")
        audio.emit("media", media.inline(data, None, "audio"), role="assistant")
    elif stored := audio.text("id"):
        audio.emit("media", media.stored(stored, None, "audio"), role="assistant")
    audio.emit_text("transcript", "assistant", kind="transcript")
