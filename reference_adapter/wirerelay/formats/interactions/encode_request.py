"""The canonical model, into an Interactions request."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Media, Part, Result, Search, Signature, Text, Thought
from wirerelay.canonical.request import Request, Tool, Turn
from wirerelay.capabilities.gemini_settings import fit_sampling, fit_thinking
from wirerelay.errors import UnconvertibleError
from wirerelay.formats.google_shared import requests as shared
from wirerelay.formats.google_shared.media import model_takes
from wirerelay.formats.google_shared.signatures import first_checked_turn, placeholder_for
from wirerelay.formats.interactions.encode_steps import add_steps
from wirerelay.formats.shared import STORING_FORMATS

_SAMPLING = {
    "max_tokens": "max_output_tokens",
    "temperature": "temperature",
    "top_p": "top_p",
    "seed": "seed",
    "stop": "stop_sequences",
}
_HOSTED = {"web_search": "google_search", "code_execution": "code_execution", "url_fetch": "url_context"}
_DOCUMENTS = ("application/pdf", "text/csv", "application/msword", "application/vnd.")


def takes_media(media: Media, job: Job) -> bool:
    return model_takes(media, _DOCUMENTS, job)


def encode_request(request: Request, job: Job) -> Json:
    shared.drop_refused_prefill(request, job)
    body: Json = {"model": job.model}
    if request.instructions:
        texts = [part.text for turn in request.instructions for part in turn.parts if type(part) is Text]
        body["system_instruction"] = "\n\n".join(texts)
    steps = body["input"] = []
    checked = first_checked_turn(request.turns, job)
    for index, turn in enumerate(request.turns):
        if turn.role == "user":
            add_steps(steps, _user_parts(turn), "user_input", job)
        else:
            add_steps(steps, _model_parts(turn, job, is_checked=index >= checked), "model_output", job)
    if not steps:
        raise UnconvertibleError("nothing in the conversation can be sent to interactions", ())
    if (store := request.settings.pop("store", None)) is not None:
        body["store"] = store
    elif job.source not in STORING_FORMATS:
        body["store"] = False
    if request.settings.pop("stream", None):
        body["stream"] = True
    if config := fit_sampling(request, _SAMPLING, job):
        body["generation_config"] = config
    if shared.has_more_to_say(request, job):
        _add_settings(body, request, job)
    return body


def _user_parts(turn: Turn) -> list[Part]:
    """A result holds text and images. Its other media follow the last result."""
    results: list[Part] = []
    following: list[Part] = []
    for part in turn.parts:
        if type(part) is Result:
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


def _model_parts(turn: Turn, job: Job, *, is_checked: bool) -> list[Part]:
    parts: list[Part] = []
    for part in turn.parts:
        if type(part) is Search:
            job.report("hosted_step_omitted", part.at, "Interactions takes back only searches that it signed")
            continue
        if type(part) is Thought:
            if not part.signature:
                job.report(
                    "reasoning_omitted", part.at, "Interactions takes back only thoughts that it signed"
                )
                continue
            is_checked = False
        elif is_checked and type(part) is Call:
            is_checked = False
            if not part.signature and (placeholder := placeholder_for(part, job)):
                parts.append(Thought(part.at, "", Signature("interactions", placeholder)))
        parts.append(part)
    return parts


def _add_settings(body: Json, request: Request, job: Job) -> None:
    tools = [_function(tool) for tool in request.tools]
    tools += [{"type": _HOSTED[name]} for name in shared.hosted_tools(request, job)]
    if tools:
        body["tools"] = tools
    if config := _generation_config(request, job, has_hosted=len(tools) > len(request.tools)):
        body.setdefault("generation_config", {}).update(config)
    if formats := _response_formats(request, job, has_tools=bool(tools)):
        body["response_format"] = formats if len(formats) > 1 else formats[0]
    if thresholds := shared.safety_thresholds(request, job):
        body["safety_settings"] = [
            {"type": name.lower().removeprefix("harm_category_"), "threshold": value.lower()}
            for name, value in thresholds.items()
        ]
    if tier := shared.service_tier(request):
        body["service_tier"] = tier
    if job.source == "interactions" and "stored_context" in request.settings:
        body["previous_interaction_id"] = request.settings.pop("stored_context")


def _function(tool: Tool) -> Json:
    function: Json = {"type": "function", "name": tool.name}
    if tool.description:
        function["description"] = tool.description
    if tool.schema:
        function["parameters"] = shared.object_schema(tool.schema)
    return function


def _generation_config(request: Request, job: Job, *, has_hosted: bool) -> Json:
    config: Json = {}
    mode, names = shared.tool_mode(request, has_hosted=has_hosted)
    if mode:
        config["tool_choice"] = {"allowed_tools": {"mode": mode, "tools": names}} if names else mode
    thinking = fit_thinking(request, job, has_budgets=False)
    if thinking.level:
        config["thinking_level"] = thinking.level
    if thinking.show is not None:
        config["thinking_summaries"] = "auto" if thinking.show else "none"
    return config


def _response_formats(request: Request, job: Job, *, has_tools: bool) -> list[Json]:
    formats: dict[str, Json] = {modality: {"type": modality} for modality in shared.modalities(request, job)}
    if output := shared.json_output(request, job, has_tools=has_tools):
        formats["text"] = {"type": "text", "mime_type": "application/json"}
        if output.schema:
            formats["text"]["schema"] = output.schema
    return list(formats.values())
