"""Reads what Chat and Responses write in the same way."""

from typing import Any

from wireproof.core.facts import Fact, Role, TokenChoice, Tool, ToolName
from wireproof.core.payload import Json
from wireproof.formats.base import media, reader
from wireproof.formats.base.folding import objects
from wireproof.formats.base.reader import Reader

ROLES: dict[str, Role] = {"system": "system", "developer": "system", "assistant": "assistant"}
# Counts that other hosts give beside the totals.
_HOSTS_SHARES = {
    "prompt_cache_hit_tokens": "usage.cache_read",  # DeepSeek
    "num_cached_tokens": "usage.cache_read",  # Mistral
    "cached_tokens": "usage.cache_read",  # Moonshot
    "cache_read_input_tokens": "usage.cache_read",  # LiteLLM
    "cache_creation_input_tokens": "usage.cache_write",
    "reasoning_tokens": "usage.reasoning",  # SGLang
}


def common_settings(request: Reader) -> None:
    request.field("identity", "model", key="model")
    request.field("setting.stream", "stream", default=False)
    request.field("setting.temperature", "temperature")
    request.field("setting.top_p", "top_p")
    request.field("setting.presence_penalty", "presence_penalty", default=0)
    request.field("setting.frequency_penalty", "frequency_penalty", default=0)
    request.field("setting.top_logprobs", "top_logprobs", default=0)
    request.field("tool.parallel", "parallel_tool_calls", default=True)
    request.field("cache.key", "prompt_cache_key")
    reader.service_tier(request, "service_tier", unset="auto")
    request.field("metadata.labels", "metadata")
    request.field("metadata.user", "safety_identifier")
    request.field("metadata.user", "user")
    request.named("setting.option", "moderation")
    request.named("hint", "prompt_cache_retention", "prompt_cache_options")
    options = request.child("stream_options")
    options.field("setting.include_usage", "include_usage", default=False)
    options.skip("include_obfuscation")


def output_format(wrapper: Reader, spec: Reader) -> None:
    """Chat nests `spec` in `wrapper`; in Responses they are one object."""
    if wrapper.text("type") in ("json_object", "json_schema"):
        wrapper.emit("output.json", True)
        reader.schema(spec, "output.schema", "schema")
        spec.field("output.strict", "strict", default=False)
        spec.field("output.name", "name")
        spec.field("output.description", "description")


def custom_tool(node: Reader, namespace: str | None = None) -> Fact:
    tool = node.emit("tool.definition", Tool(ToolName(node.text("name"), namespace), custom=True))
    node.field("tool.description", "description", owner=tool)
    form = node.child("format")
    if form.text("type") == "grammar":
        grammar = form.child("grammar") or form
        form.emit("tool.grammar", (grammar.text("syntax"), grammar.text("definition")), owner=tool)
    return tool


def file_part(part: Reader, file: Reader, role: Role, owner: Fact | None = None) -> Fact:
    if media.is_web_url(data := file.text("file_data")):  # OpenRouter
        found = media.linked(data)
    elif data:
        found = media.inline(data, media.type_by_ending(file.text("filename")))
        found = found._replace(is_guessed=not data.startswith("data:"))
        file.named("hint", "file_id")  # the bytes say it all
    elif url := file.text("file_url"):
        found = media.linked(url)
    else:
        found = media.stored(file.text("file_id"))
    fact = part.emit("media", found, role=role, owner=owner)
    file.field("media.name", "filename", owner=fact)
    file.field("media.detail", "detail", default="auto", owner=fact)
    return fact


def audio_part(part: Reader, role: Role) -> Fact:
    audio = part.child("input_audio")
    found = media.inline(audio.text("data"), f"audio/{audio.text('format')}", "audio")
    return part.emit("media", found, role=role)


def cache_marker(node: Reader, owner: Fact | None) -> None:
    """OpenAI's own breakpoint, and Anthropic's marker as gateways take it."""
    for name in ("prompt_cache_breakpoint", "cache_control"):
        if marker := node.child(name):
            marker.skip("type", "mode")
            marker.emit("cache.marker", marker.text("ttl") or "5m", owner=owner)


def token_choices(node: Reader, name: str) -> None:
    if entries := node.get(name, list):
        chosen = [
            TokenChoice(*_token(entry), [_token(other) for _, other in objects(entry.get("top_logprobs"))])
            for _, entry in objects(entries)
        ]
        node.emit("logprobs", chosen, name)


def _token(entry: Json) -> tuple[Any, Any]:
    return entry.get("token"), entry.get("logprob")


def usage(node: Reader, input_name: str, output_name: str) -> None:
    inputs, outputs = node.child(f"{input_name}_details"), node.child(f"{output_name}_details")
    spent = reader.tokens(node, "usage.input", input_name)
    total = reader.tokens(node, "usage.total", "total_tokens")
    reasoning = reader.tokens(outputs, "usage.reasoning", "reasoning_tokens")
    # xAI leaves reasoning out of the output count. Only its total shows that.
    counted_apart = total == spent + node.count(output_name) + reasoning
    reader.tokens(node, "usage.output", output_name, reasoning if counted_apart else 0)
    shares = {
        "usage.reasoning": reasoning,
        "usage.cache_write": reader.tokens(inputs, "usage.cache_write", "cache_write_tokens"),
        "usage.cache_read": reader.tokens(inputs, "usage.cache_read", "cached_tokens"),
    }
    for name, kind in _HOSTS_SHARES.items():
        if not shares[kind] and name in node.data and (count := node.count(name)):
            shares[kind] = node.emit(kind, count, name, optional=True).value
    for part in (inputs, outputs, node):
        reader.usage_details(part)


def signals_overflow(error: Reader) -> bool:
    return bool(error.peek("code") == "context_length_exceeded")
