"""Reads the facts of a generateContent request."""

from wireproof.formats.base import statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.gemini.casing import camel
from wireproof.formats.gemini.read_parts import read_parts

_CHOICES = {"ANY": "required", "NONE": "none"}
_SEARCHES = ("googleSearch", "googleSearchRetrieval")
_HOSTED = {"codeExecution": "code execution", "urlContext": "page fetching", "fileSearch": "file search"}


def read_request(request: Node) -> None:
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
        setting.say("setting.safety", setting.text("threshold").lower(), key=_harm(setting.text("category")))
    request.field("identity", "model", key="model")
    statements.service_tier(request, "serviceTier", unset="auto")
    request.field("metadata.labels", "labels")
    request.field("state.previous", "cachedContent", key="cached_content")
    request.named("hint", "store")


def _harm(category: str) -> str:
    return category.lower().removeprefix("harm_category_")


def _tool(entry: Node) -> None:
    for declaration in entry.children("functionDeclarations"):
        tool = statements.function_tool(declaration, "parametersJsonSchema")
        statements.schema(declaration, "tool.schema", "parameters", openapi=True, owner=tool)
    for name in map(camel, entry.data):
        if name != "functionDeclarations" and (options := entry.child(name)):
            search = name in _SEARCHES
            tool = options.say(
                *(("hosted.search", "web_search") if search else ("hosted.tool", _HOSTED.get(name, name)))
            )
            statements.domains(options, tool, "hosted.search.blocked_domains", "excludeDomains")
            options.rest("hosted.option", tool)


def _tool_config(config: Node) -> None:
    calling = config.child("functionCallingConfig")
    mode, names = calling.text("mode").upper(), calling.strings("allowedFunctionNames")
    statements.tool_choice(calling, None, _CHOICES.get(mode, "auto"))
    if mode == "VALIDATED":
        calling.say("tool.validated", True, "mode")
    if names:
        calling.say("tool.allowed", names, "allowedFunctionNames")
    config.named("hint", "includeServerSideToolInvocations", default=False)


def _sampling(config: Node) -> None:
    config.field("setting.max_tokens", "maxOutputTokens")
    config.field("setting.temperature", "temperature")
    config.field("setting.top_p", "topP")
    config.field("setting.top_k", "topK")
    config.field("setting.seed", "seed")
    config.field("setting.presence_penalty", "presencePenalty", default=0)
    config.field("setting.frequency_penalty", "frequencyPenalty", default=0)
    config.field("setting.candidates", "candidateCount", default=1)
    config.field("setting.logprobs", "responseLogprobs", default=False)
    config.field("setting.top_logprobs", "logprobs", default=0)
    statements.stop_sequences(config, "stopSequences")
    config.named("setting.option", "speechConfig", "imageConfig")
    config.named("hint", "mediaResolution")


def _output(config: Node) -> None:
    modalities = tuple(sorted(name.lower() for name in config.strings("responseModalities")))
    if modalities not in ((), ("text",)):
        config.say("setting.modalities", modalities, "responseModalities")
    newer = config.child("responseFormat").child("text")
    for node, name in ((config, "responseMimeType"), (newer, "mimeType")):
        mime = node.text(name).lower().replace("_", "/")
        if mime == "application/json":
            node.say("output.json", True, name)
        elif mime not in ("", "text/plain"):
            node.say("setting.option", mime, name, key="output type")
    for node, name in ((config, "responseJsonSchema"), (config, "responseSchema"), (newer, "schema")):
        if node.peek(name) is not None:
            statements.schema(node, "output.schema", name, openapi=name == "responseSchema")
            # Gemini constrains decoding, but promises less than a strict mode does.
            node.say("output.strict", True, name, key="always", optional=True)


def _thinking(thinking: Node) -> None:
    budget = thinking.get("thinkingBudget", int)
    if budget is not None and budget > 0:
        thinking.say("reasoning.budget", budget, "thinkingBudget")
    elif budget is not None:  # -1 leaves the budget to the model
        thinking.say("reasoning.mode", "on" if budget else "off", "thinkingBudget")
    if (level := thinking.text("thinkingLevel").lower()) not in ("", "thinking_level_unspecified"):
        thinking.say("reasoning.effort", level, "thinkingLevel")
    thinking.field("reasoning.display", "includeThoughts")
