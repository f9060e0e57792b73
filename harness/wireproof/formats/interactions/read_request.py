"""Reads the facts of an Interactions request."""

from wireproof.formats.base import statements
from wireproof.formats.base.nodes import Node
from wireproof.formats.interactions.read_steps import read_step

_CHOICES = {"any": "required", "none": "none"}
_HOSTED = {
    "code_execution": "code execution",
    "url_context": "page fetching",
    "file_search": "file search",
    "google_maps": "googleMaps",
    "computer_use": "computerUse",
    "mcp_server": "mcp",
}


def read_request(request: Node) -> None:
    request.words("system_instruction", "system")
    request.words("input", "user")
    for step in request.children("input"):
        read_step(step)
    for entry in request.children("tools"):
        _tool(entry)
    config = request.child("generation_config")
    _tool_choice(config)
    _generation(config)
    _output(request)
    for setting in request.children("safety_settings"):
        setting.say("setting.safety", setting.text("threshold").lower(), key=setting.text("type").lower())
    request.field("identity", "model", key="model")
    request.field("setting.stream", "stream", default=False)
    statements.service_tier(request, "service_tier", unset="auto")
    request.field("metadata.labels", "labels")
    statements.store(request, default=True)
    request.named("state.previous", "previous_interaction_id", "cached_content", "continuation_token")
    request.named("setting.option", "background", "agent", "agent_config", "environment", default=False)
    request.named("hint", "cache_control")


def _tool(entry: Node) -> None:
    kind = entry.text("type")
    if kind == "function":
        statements.function_tool(entry, "parameters")
    elif kind == "google_search":
        entry.rest("hosted.option", entry.say("hosted.search", "web_search"))
    else:
        entry.rest("hosted.option", entry.say("hosted.tool", _HOSTED.get(kind, kind)))


def _tool_choice(config: Node) -> None:
    allowed = config.child("tool_choice").child("allowed_tools")
    mode = config.text("tool_choice") or allowed.text("mode")
    statements.tool_choice(config, "tool_choice", _CHOICES.get(mode, "auto"))
    if mode == "validated":
        config.say("tool.validated", True, "tool_choice")
    if names := allowed.strings("tools"):
        allowed.say("tool.allowed", names, "tools")


def _generation(config: Node) -> None:
    config.field("setting.max_tokens", "max_output_tokens")
    config.field("setting.temperature", "temperature")
    config.field("setting.top_p", "top_p")
    config.field("setting.seed", "seed")
    statements.stop_sequences(config, "stop_sequences")
    config.field("reasoning.effort", "thinking_level")
    if summaries := config.text("thinking_summaries"):
        config.say("reasoning.display", summaries != "none", "thinking_summaries")
    config.named("setting.option", "speech_config", "image_config")
    config.named("hint", "stream_function_call_arguments")


def _output(request: Node) -> None:
    modalities = set(request.strings("response_modalities"))
    at = "response_modalities" if modalities else "response_format"
    if request.text("response_mime_type") == "application/json":
        request.say("output.json", True, "response_mime_type")
    for form in request.children("response_format"):
        kind = form.text("type")
        if kind not in ("text", "image", "audio", "video"):  # the older spelling: the schema itself
            form.skip_rest()
            statements.schema(request, "output.schema", "response_format")
            continue
        modalities.add(kind)
        if kind == "text" and form.text("mime_type") == "application/json":
            form.say("output.json", True)
        if form.peek("schema") is not None:
            statements.schema(form, "output.schema", "schema")
            form.say("output.strict", True, "schema", key="always", optional=True)
    if modalities - {"text"}:
        request.say("setting.modalities", tuple(sorted(modalities)), at)
