"""An Interactions request, into the canonical model."""

from msgspec import Raw

from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.formats.google_shared import requests as shared
from wirerelay.formats.interactions import wire
from wirerelay.formats.interactions.steps import decode_step
from wirerelay.model.names import Json, Path
from wirerelay.model.parts import Text
from wirerelay.model.request import Output, Request, Role, Tool, Turn
from wirerelay.wire import jsontext

_ROLES: dict[type, Role] = {
    wire.SystemInput: "system",
    wire.ModelOutput: "assistant",
    wire.ThoughtStep: "assistant",
    wire.FunctionCall: "assistant",
    wire.SearchCall: "assistant",
    wire.SearchResult: "assistant",
    wire.CodeCall: "assistant",
    wire.CodeResult: "assistant",
}
_CONFIG = "generation_config"
_MEDIA_FORMATS = ("image", "audio", "video")


def decode_request(body: wire.Request, ctx: Conversion) -> Request:
    request = Request(
        body.model and body.model.removeprefix("models/"),
        _turns(body, ctx),
        [],
        {},
        {},
        stored_by_default=True,
    )
    if body.tools:
        _read_tools(request, body, ctx)
    if body.generation_config:
        _read_config(request, body.generation_config, ctx)
    if body.response_modalities:
        shared.read_modalities(request, body.response_modalities, ("response_modalities",))
    if body.response_mime_type:
        _read_output(request, body.response_mime_type, None, ("response_mime_type",), (), ctx)
    if body.response_format:
        _read_formats(request, body.response_format, ctx)
    if body.previous_interaction_id:
        request.set("stored_context", body.previous_interaction_id, ("previous_interaction_id",))
    if body.cached_content:
        ctx.report("stored_context_omitted", ("cached_content",), "the cached content stays with Google")
    if body.store is not None:
        request.set("store", body.store, ("store",))
    if body.stream:
        request.set("stream", True, ("stream",))
    if body.background:
        ctx.report("setting_omitted", ("background",), "the request does not run in the background")
    if body.service_tier:
        shared.read_tier(request, body.service_tier, ("service_tier",))
    if body.safety_settings:
        thresholds = {
            f"HARM_CATEGORY_{entry.type.upper()}": entry.threshold.upper() for entry in body.safety_settings
        }
        request.set("safety", thresholds, ("safety_settings",))
    if body.labels:
        request.set("metadata", body.labels, ("labels",))
    return request


def _turns(body: wire.Request, ctx: Conversion) -> list[Turn]:
    turns = []
    if body.system_instruction:
        turns.append(
            Turn(("system_instruction",), "system", [Text(("system_instruction",), body.system_instruction)])
        )
    if isinstance(body.input, str):
        turns.append(Turn(("input",), "user", [Text(("input",), body.input)]))
    elif not isinstance(body.input, list):
        turns.append(
            Turn(("input",), _ROLES.get(type(body.input), "user"), decode_step(body.input, ("input",), ctx))
        )
    elif not body.input:
        raise PayloadError("a request needs at least one step that can be converted", ("input",))
    else:
        for index, step in enumerate(body.input):
            at = ("input", index)
            turns.append(Turn(at, _ROLES.get(type(step), "user"), decode_step(step, at, ctx)))
    return turns


def _read_tools(request: Request, body: wire.Request, ctx: Conversion) -> None:
    for index, tool in enumerate(body.tools or ()):
        at = ("tools", index)
        if isinstance(tool, wire.Function):
            schema = jsontext.present(tool.parameters)
            request.tools.append(Tool(at, tool.name, tool.description, schema, (*at, "parameters")))
        elif isinstance(tool, wire.GoogleSearch):
            request.set("web_search", True, at)
            if tool.search_types and tool.search_types != ["web_search"]:
                ctx.report("hosted_option_omitted", (*at, "search_types"), "only the web is searched")
        else:
            request.set("code_execution" if isinstance(tool, wire.CodeExecution) else "url_fetch", True, at)


def _read_config(request: Request, config: wire.GenerationConfig, ctx: Conversion) -> None:
    for name, value, field in (
        ("max_tokens", config.max_output_tokens, "max_output_tokens"),
        ("temperature", config.temperature, "temperature"),
        ("top_p", config.top_p, "top_p"),
        ("seed", config.seed, "seed"),
        ("stop", config.stop_sequences or None, "stop_sequences"),
    ):
        if value is not None:
            request.set(name, value, (_CONFIG, field))
    if config.thinking_level:
        shared.read_level(request, config.thinking_level, (_CONFIG, "thinking_level"), ctx)
    if config.thinking_summaries:
        request.set("show_thoughts", config.thinking_summaries != "none", (_CONFIG, "thinking_summaries"))
    choice, at = config.tool_choice, (_CONFIG, "tool_choice")
    if isinstance(choice, str):
        shared.read_tool_mode(request, choice, [], at, at, ctx)
    elif choice and (allowed := choice.allowed_tools):
        mode_at = (*at, "allowed_tools", "mode")
        shared.read_tool_mode(request, allowed.mode or "", allowed.tools or [], at, mode_at, ctx)


def _read_formats(request: Request, formats: Json | list[Json], ctx: Conversion) -> None:
    modalities = []
    for index, entry in enumerate(formats if isinstance(formats, list) else [formats]):
        at: Path = ("response_format", index) if isinstance(formats, list) else ("response_format",)
        kind = entry.get("type")
        if kind != "text" and kind not in _MEDIA_FORMATS:
            _read_output(request, None, entry, at, at, ctx)
            continue
        modalities.append(kind)
        if kind == "text":
            _read_output(request, entry.get("mime_type"), entry.get("schema"), at, (*at, "schema"), ctx)
        for name, value in entry.items():
            if value and name != "type" and not (kind == "text" and name in ("mime_type", "schema")):
                ctx.report("field_omitted", (*at, name), f"`{name}` is not converted")
    shared.read_modalities(request, modalities, ("response_format",))


def _read_output(
    request: Request, mime: object, schema: object, at: Path, schema_at: Path, ctx: Conversion
) -> None:
    if schema:
        request.set(
            "output", Output(Raw(jsontext.encode(schema)), schema_at, strict=True, strict_at=schema_at), at
        )
    elif mime == "application/json":
        request.set("output", Output(), at)
    elif mime and mime != "text/plain":
        ctx.report("structured_output_omitted", at, "only JSON output is converted")
