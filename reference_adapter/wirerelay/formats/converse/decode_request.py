"""Reads a Converse request."""

from typing import Any

from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.formats.converse import wire
from wirerelay.formats.converse.decode_blocks import CODE_TOOL, SEARCH_TOOL, cache_marker, decode_blocks
from wirerelay.model.names import EFFORTS, Json, Path
from wirerelay.model.request import Output, Request, Tool, ToolChoice, Turn
from wirerelay.wire import jsontext

_HOSTED = {CODE_TOOL: "code_execution", SEARCH_TOOL: "web_search"}
_ADDITIONAL = "additionalModelRequestFields"
_SWITCH = {"enabled": True, "adaptive": True, "disabled": False}
_EFFORT: tuple[str, Json] = ("effort", {effort: effort for effort in EFFORTS})
_THINKING: dict[str, tuple[str, Json | None]] = {
    "type": ("reasoning", _SWITCH),
    "budget_tokens": ("budget", None),
    "display": ("show_thoughts", {"summarized": True, "omitted": False}),
}
# Each maker's additional fields that are a setting, and what their words mean. None stands for a number.
_SETTINGS: dict[Path, tuple[str, Json | None]] = {
    ("top_k",): ("top_k", None),
    ("inferenceConfig", "topK"): ("top_k", None),
    **{
        (holder, field): setting
        for holder in ("thinking", "reasoning_config")
        for field, setting in _THINKING.items()
    },
    ("output_config", "effort"): _EFFORT,
    ("reasoning_effort",): _EFFORT,
    ("reasoning_config",): _EFFORT,
    ("reasoningConfig", "type"): ("reasoning", _SWITCH),
    ("reasoningConfig", "maxReasoningEffort"): _EFFORT,
}
_HOLDERS = {path[:1] for path in _SETTINGS if len(path) > 1}


def decode_request(body: wire.Request, ctx: Conversion) -> Request:
    request = Request(body.model_id, [], [], {}, {})
    if body.prompt_variables:
        ctx.report("stored_context_omitted", ("promptVariables",), "the prompt is stored at Bedrock")
    elif body.messages is None and ctx.source != ctx.target:
        raise PayloadError("a Converse request needs `messages`", ("messages",))
    if body.system:
        parts = decode_blocks(body.system, ("system",), request.cache_markers, ctx)
        request.turns.append(Turn(("system",), "system", parts))
    for index, message in enumerate(body.messages or ()):
        parts = decode_blocks(message.content, ("messages", index, "content"), request.cache_markers, ctx)
        request.turns.append(Turn(("messages", index), message.role, parts))
    if body.inference_config:
        _inference(body.inference_config, request)
    if body.tool_config:
        _tools(body.tool_config, request, ctx)
    if body.output_config:
        _output(body.output_config, request, ctx)
    for name, value in (body.additional_model_request_fields or {}).items():
        _additional((name,), value, request, ctx)
    if request.settings.get("reasoning") and "budget" in request.settings:
        del request.settings["reasoning"]  # the budget says it
    if body.request_metadata:
        request.set("metadata", body.request_metadata, ("requestMetadata",))
    if body.service_tier:
        request.set("service_tier", body.service_tier.type, ("serviceTier",))
    if body.additional_model_response_field_paths:
        at = ("additionalModelResponseFieldPaths",)
        ctx.report("field_omitted", at, "the reply has no field of the model's own but the stop sequence")
    return request


def _inference(config: wire.InferenceConfig, request: Request) -> None:
    for name, field, value in (
        ("max_tokens", "maxTokens", config.max_tokens),
        ("temperature", "temperature", config.temperature),
        ("top_p", "topP", config.top_p),
        ("stop", "stopSequences", config.stop_sequences or None),
    ):
        if value is not None:
            request.set(name, value, ("inferenceConfig", field))


def _tools(config: wire.ToolConfig, request: Request, ctx: Conversion) -> None:
    for index, tool in enumerate(config.tools):
        at = ("toolConfig", "tools", index)
        if spec := tool.tool_spec:
            schema = jsontext.present(spec.input_schema.json) if spec.input_schema else None
            schema_at, strict_at = (*at, "toolSpec", "inputSchema", "json"), (*at, "toolSpec", "strict")
            request.tools.append(
                Tool(at, spec.name, spec.description, schema, schema_at, spec.strict, strict_at)
            )
        elif tool.system_tool and tool.system_tool.name in _HOSTED:
            request.set(_HOSTED[tool.system_tool.name], True, at)
        elif tool.system_tool:
            ctx.report("hosted_tool_omitted", at, f"only Bedrock has `{tool.system_tool.name[:64]}`")
        elif tool.cache_point and request.tools:
            request.tools[-1].cache = cache_marker(tool.cache_point, at, request.cache_markers)
        elif tool.cache_point:
            ctx.report("cache_marker_omitted", at, "the cache point follows no tool")
    if (choice := config.tool_choice) and (choice.tool or choice.any is not None or choice.auto is not None):
        names = (choice.tool.name,) if choice.tool else ()
        chosen = ToolChoice("required" if names or choice.any is not None else "auto", names)
        request.set("tool_choice", chosen, ("toolConfig", "toolChoice"))


def _output(config: wire.OutputConfig, request: Request, ctx: Conversion) -> None:
    at = ("outputConfig", "textFormat")
    if config.effort in EFFORTS:
        request.set("effort", config.effort, ("outputConfig", "effort"))
    elif config.effort:
        ctx.report("reasoning_adjusted", ("outputConfig", "effort"), "this effort is not known")
    if not (form := config.text_format):
        return
    stated = form.structure and form.structure.json_schema
    if stated and (schema := jsontext.object_in(stated.schema)):
        schema_at = (*at, "structure", "jsonSchema", "schema")
        request.set("output", Output(schema, schema_at, stated.name, stated.description, True, at), at)
    else:
        ctx.report("structured_output_omitted", at, "the output format holds no JSON Schema")


def _additional(path: Path, value: Any, request: Request, ctx: Conversion) -> None:
    at = (_ADDITIONAL, *path)
    name, meanings = _SETTINGS.get(path, ("", {}))
    if isinstance(value, dict) and path in _HOLDERS:
        for field, inner in value.items():
            _additional((*path, field), inner, request, ctx)
    elif meanings is None and type(value) is int and (value > 0 or name == "top_k"):
        request.set(name, value, at)
    elif meanings and isinstance(value, str) and value in meanings:
        request.set(name, meanings[value], at)
    elif value is not None:
        ctx.report("field_omitted", at, f"`{path[-1]}` is a field of one maker's models")
