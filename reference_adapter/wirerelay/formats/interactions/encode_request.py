"""The canonical model, into an Interactions request."""

from wirerelay.conversion import Conversion
from wirerelay.errors import UnconvertibleError
from wirerelay.formats.google_shared import requests as shared
from wirerelay.formats.google_shared.media import model_takes
from wirerelay.formats.google_shared.requests import first_checked_turn, placeholder_for
from wirerelay.formats.google_shared.settings import fit_sampling, fit_thinking
from wirerelay.formats.interactions.steps import add_steps
from wirerelay.model.names import Json
from wirerelay.model.parts import Media, Part, Search, Signature, Text, Thought, ToolCall, ToolResult
from wirerelay.model.request import Request, Tool, Turn

_SAMPLING = {
    "max_tokens": "max_output_tokens",
    "temperature": "temperature",
    "top_p": "top_p",
    "seed": "seed",
    "stop": "stop_sequences",
}
_HOSTED = {"web_search": "google_search", "code_execution": "code_execution", "url_fetch": "url_context"}
_DOCUMENTS = ("application/pdf", "text/csv", "application/msword", "application/vnd.")


def takes_media(media: Media, ctx: Conversion) -> bool:
    return model_takes(media, _DOCUMENTS, ctx)


def encode_request(request: Request, ctx: Conversion) -> Json:
    shared.drop_refused_prefill(request, ctx)
    body: Json = {"model": ctx.model}
    if request.instructions:
        texts = [part.text for turn in request.instructions for part in turn.parts if type(part) is Text]
        body["system_instruction"] = "\n\n".join(texts)
    steps = body["input"] = []
    checked = first_checked_turn(request.turns, ctx)
    for index, turn in enumerate(request.turns):
        if turn.role == "user":
            add_steps(steps, _user_parts(turn), "user_input", ctx)
        else:
            add_steps(steps, _model_parts(turn, ctx, is_checked=index >= checked), "model_output", ctx)
    if not steps:
        raise UnconvertibleError("nothing in the conversation can be sent to interactions", ())
    if (store := request.settings.pop("store", None)) is not None:
        body["store"] = store
    elif not request.stored_by_default:
        body["store"] = False
    if request.settings.pop("stream", None):
        body["stream"] = True
    if config := fit_sampling(request, _SAMPLING, ctx):
        body["generation_config"] = config
    if shared.has_settings(request, ctx):
        _add_settings(body, request, ctx)
    return body


def _user_parts(turn: Turn) -> list[Part]:
    """A result holds text and images. Its other media follow the last result."""
    results: list[Part] = []
    following: list[Part] = []
    for part in turn.parts:
        if type(part) is ToolResult:
            results.append(part)
            content, part.content = part.content, []
            for item in content:
                if isinstance(item, Text) or item.modality == "image":
                    part.content.append(item)
                else:
                    following.append(item)
        else:
            following.append(part)
    return results + following


def _model_parts(turn: Turn, ctx: Conversion, *, is_checked: bool) -> list[Part]:
    parts: list[Part] = []
    for part in turn.parts:
        if type(part) is Search:
            ctx.report("hosted_step_omitted", part.at, "Interactions takes back only searches that it signed")
            continue
        if type(part) is Thought:
            if not part.signature:
                ctx.report(
                    "reasoning_omitted", part.at, "Interactions takes back only thoughts that it signed"
                )
                continue
            is_checked = False
        elif is_checked and type(part) is ToolCall:
            is_checked = False
            if not part.signature and (placeholder := placeholder_for(part, ctx)):
                parts.append(Thought(part.at, "", Signature("interactions", placeholder)))
        parts.append(part)
    return parts


def _add_settings(body: Json, request: Request, ctx: Conversion) -> None:
    tools = [_function(tool) for tool in request.tools]
    tools += [{"type": _HOSTED[name]} for name in shared.hosted_tools(request, ctx)]
    if tools:
        body["tools"] = tools
    if config := _generation_config(request, ctx, has_hosted=len(tools) > len(request.tools)):
        body.setdefault("generation_config", {}).update(config)
    if formats := _response_formats(request, ctx, has_tools=bool(tools)):
        body["response_format"] = formats if len(formats) > 1 else formats[0]
    if thresholds := shared.safety_thresholds(request, ctx):
        body["safety_settings"] = [
            {"type": name.lower().removeprefix("harm_category_"), "threshold": value.lower()}
            for name, value in thresholds.items()
        ]
    if tier := shared.service_tier(request):
        body["service_tier"] = tier
    if ctx.source == ctx.target and "stored_context" in request.settings:
        body["previous_interaction_id"] = request.settings.pop("stored_context")


def _function(tool: Tool) -> Json:
    function: Json = {"type": "function", "name": tool.name}
    if tool.description:
        function["description"] = tool.description
    if tool.schema:
        function["parameters"] = shared.object_schema(tool.schema)
    return function


def _generation_config(request: Request, ctx: Conversion, *, has_hosted: bool) -> Json:
    config: Json = {}
    mode, names = shared.tool_mode(request, has_hosted=has_hosted)
    if mode:
        config["tool_choice"] = {"allowed_tools": {"mode": mode, "tools": names}} if names else mode
    thinking = fit_thinking(request, ctx, has_budgets=False)
    if thinking.level:
        config["thinking_level"] = thinking.level
    if thinking.show is not None:
        config["thinking_summaries"] = "auto" if thinking.show else "none"
    return config


def _response_formats(request: Request, ctx: Conversion, *, has_tools: bool) -> list[Json]:
    formats: dict[str, Json] = {modality: {"type": modality} for modality in shared.modalities(request, ctx)}
    if output := shared.json_output(request, ctx, has_tools=has_tools):
        formats["text"] = {"type": "text", "mime_type": "application/json"}
        if output.schema:
            formats["text"]["schema"] = output.schema
    return list(formats.values())
