"""Writes a Responses request."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Text
from wirerelay.canonical.request import Request
from wirerelay.capabilities.openai_settings import fit_effort, fit_sampling
from wirerelay.formats.openai_shared.limits import LONGEST_ID, TIERS, hashed_id, metadata_fits
from wirerelay.formats.openai_shared.schemas import output_format
from wirerelay.formats.responses.encode_input import encode_input
from wirerelay.formats.responses.encode_tools import add_tools, effort_beside_hosted_tools
from wirerelay.formats.shared import STORING_FORMATS

_SAMPLING = ("temperature", "top_p", "logprobs", "top_logprobs", "verbosity")
_LEAST_OUTPUT_TOKENS = 16


def encode_request(request: Request, job: Job) -> Json:
    settings = request.settings
    body: Json = {"model": job.model}
    turns = request.turns
    if request.instructions:
        first = request.instructions[0]
        if first.role == "system" and len(first.parts) == 1 and type(first.parts[0]) is Text:
            body["instructions"] = first.parts[0].text
            turns = request.instructions[1:] + turns
        else:
            turns = request.instructions + turns
    store = settings.pop("store", None if job.source in STORING_FORMATS else False)
    body["input"] = encode_input(turns, job, is_stored=store is not False)
    effort = None
    if settings or request.tools:
        effort = fit_effort(request, job)
        if effort == "minimal":
            effort = effort_beside_hosted_tools(request, job)
        _add_generation(request, body, effort, job)
        add_tools(request, body, job)
        if any(tool["type"] == "code_interpreter" for tool in body.get("tools", ())):
            # The other formats always show what the code printed.
            body.setdefault("include", []).append("code_interpreter_call.outputs")
        if "output" in settings:
            _add_output(request, body, job)
    if store is not None:
        body["store"] = store
    # Only a model that is known to reason is asked: the others refuse the request for it.
    if store is False and (effort != "none" if effort else job.facts.reasons_by_default):
        body.setdefault("include", []).append("reasoning.encrypted_content")
    if settings:
        _add_labels(request, body, job)
    return body


def _add_generation(request: Request, body: Json, effort: str | None, job: Job) -> None:
    settings, facts = request.settings, job.facts
    if (limit := settings.pop("max_tokens", None)) is not None:
        body["max_output_tokens"] = max(limit, _LEAST_OUTPUT_TOKENS)
        if limit < _LEAST_OUTPUT_TOKENS:
            message = f"{limit} became {_LEAST_OUTPUT_TOKENS}, the least that Responses takes"
            job.report("setting_adjusted", request.at["max_tokens"], message)
    if settings.pop("stream", None):
        body["stream"] = True
    if effort:
        body["reasoning"] = {"effort": effort}
    if settings.pop("show_thoughts", None) and effort != "none":
        if "reasoning" in facts.capabilities:
            body.setdefault("reasoning", {})["summary"] = "auto"
        else:
            job.report("setting_omitted", request.at["show_thoughts"], f"{job.model} has no thoughts to show")
    if settings:
        sampling = fit_sampling(request, job, effort, _SAMPLING)
        if sampling.pop("logprobs", None):
            body["include"] = ["message.output_text.logprobs"]
        if verbosity := sampling.pop("verbosity", None):
            body["text"] = {"verbosity": verbosity}
        body |= sampling


def _add_output(request: Request, body: Json, job: Job) -> None:
    output, at = request.settings["output"], request.at["output"]
    capabilities = job.facts.capabilities
    if output.schema is not None and "structured_final" in capabilities:
        del request.settings["output"]
        if fields := output_format(output, at, job):
            body.setdefault("text", {})["format"] = {"type": "json_schema", **fields}
    elif "json_mode" in capabilities and not any(t["type"] == "web_search" for t in body.get("tools", ())):
        del request.settings["output"]
        if output.schema is not None:
            job.report("structured_output_omitted", at, f"{job.model} gives JSON, but not to a schema")
        body.setdefault("text", {})["format"] = {"type": "json_object"}
        _mention_json(request, body, job)


def _mention_json(request: Request, body: Json, job: Job) -> None:
    """JSON mode is refused unless a message of the input has the word. `instructions` does not count."""
    items = body["input"]
    if any(_mentions_json(item.get("content", "")) for item in items):
        return
    if _mentions_json(body.get("instructions", "")):
        items.insert(0, {"role": "system", "content": body.pop("instructions")})
    else:
        items.insert(0, {"role": "system", "content": "Answer in JSON."})
        at = (request.instructions or request.turns)[0].at
        job.report("content_supplied", at, "JSON mode needs a message that asks for JSON; one was added")


def _mentions_json(content: str | list[Json]) -> bool:
    texts = [content] if isinstance(content, str) else [part.get("text", "") for part in content]
    return any("json" in text.lower() for text in texts)


def _add_labels(request: Request, body: Json, job: Job) -> None:
    settings = request.settings
    if user := settings.pop("user", None):
        body["safety_identifier"] = _short_id(user, "user", request, job)
    if key := settings.pop("cache_key", None):
        body["prompt_cache_key"] = _short_id(key, "cache_key", request, job)
    if settings.get("service_tier") in TIERS:
        body["service_tier"] = TIERS[settings.pop("service_tier")]
    if "metadata" in settings and metadata_fits(settings["metadata"]):
        body["metadata"] = settings.pop("metadata")


def _short_id(value: str, setting: str, request: Request, job: Job) -> str:
    return value if len(value) <= LONGEST_ID else hashed_id(value, request.at[setting], job)
