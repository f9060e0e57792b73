"""Writes a Chat request's settings, as far as the model and the host take them."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.request import Request
from wirerelay.capabilities.model import UNKNOWN
from wirerelay.capabilities.openai_settings import fit_effort, fit_sampling
from wirerelay.formats.chat.dialect import dialect_of
from wirerelay.formats.openai_shared.limits import LONGEST_ID, TIERS, hashed_id, metadata_fits
from wirerelay.formats.openai_shared.schemas import output_format
from wirerelay.wire import jsontext

_SAMPLING = (
    *("temperature", "top_p", "presence_penalty", "frequency_penalty"),
    *("seed", "stop", "candidates", "logprobs", "top_logprobs", "verbosity"),
)
_OPENROUTER_SAMPLING = (*_SAMPLING, "top_k")
_MAX_STOPS = 4
_TIERS = TIERS | {"fast": "fast"}


def encode_settings(request: Request, body: Json, job: Job) -> None:
    settings, dialect = request.settings, dialect_of(job)
    if "max_tokens" in settings:
        body["max_completion_tokens" if dialect == "openai" else "max_tokens"] = _limit(request, job)
    if settings.pop("stream", None):
        body["stream"], body["stream_options"] = True, {"include_usage": True}
    if not settings and not request.tools:
        return
    _add_sampling(request, body, _add_reasoning(request, body, job), job)
    if not settings:
        return
    if not request.tools and "tools" in job.facts.capabilities:
        _drop_tool_settings(request, job)
    if "web_search" in settings:
        _add_web_search(request, body, job)
    if "output" in settings:
        _add_output(request, body, job)
    _add_handling(request, body, job)


def _limit(request: Request, job: Job) -> int:
    asked = request.settings.pop("max_tokens")
    limit = max(1, min(asked, job.facts.max_output_tokens or asked))
    if limit != asked:
        job.report("setting_adjusted", request.at["max_tokens"], f"the limit of {asked} became {limit}")
    return limit


def _add_reasoning(request: Request, body: Json, job: Job) -> str | None:
    """Returns the effort at which the model will reason, if the request says."""
    settings = request.settings
    if dialect_of(job) == "openrouter":
        return _add_openrouter_reasoning(request, body)
    if settings.get("show_thoughts") is False:
        del settings["show_thoughts"]
    effort = fit_effort(request, job)
    if request.tools and effort != "none":
        effort = _effort_beside_tools(request, effort, job)
    if effort:
        body["reasoning_effort"] = effort
    return effort


def _effort_beside_tools(request: Request, effort: str | None, job: Job) -> str | None:
    must_say_none = "chat_tools_without_reasoning" in job.facts.quirks
    if not must_say_none and not (effort and "chat_tools_without_effort" in job.facts.quirks):
        return effort
    asked = [request.at[name] for name in ("reasoning", "effort", "budget") if name in request.at]
    for at in asked or [("reasoning_effort",)]:
        job.report("reasoning_adjusted", at, f"on chat, {job.model} takes no reasoning effort beside tools")
    return "none" if must_say_none else None


def _add_openrouter_reasoning(request: Request, body: Json) -> str | None:
    """OpenRouter fits an effort or a budget to the model itself, and takes only one of the two."""
    settings = request.settings
    reasoning: Json = {}
    switch = settings.pop("reasoning", None)
    if switch is False:
        reasoning["enabled"] = False
    elif "budget" in settings:
        reasoning["max_tokens"] = settings.pop("budget")
    elif "effort" in settings:
        reasoning["effort"] = settings.pop("effort")
    elif switch:
        reasoning["enabled"] = True
    if settings.pop("show_thoughts", None) is False:
        reasoning["exclude"] = True
    if reasoning:
        body["reasoning"] = reasoning
    return "none" if switch is False else reasoning.get("effort")


def _add_sampling(request: Request, body: Json, effort: str | None, job: Job) -> None:
    dialect = dialect_of(job)
    body |= fit_sampling(request, job, effort, _OPENROUTER_SAMPLING if dialect == "openrouter" else _SAMPLING)
    if "candidates" in body:
        body["n"] = body.pop("candidates")
    if "top_logprobs" in body:
        body["logprobs"] = True
    if "stop" in body and len(body["stop"]) > _MAX_STOPS and dialect == "openai":
        for index in range(_MAX_STOPS, len(body["stop"])):
            message = f"chat takes at most {_MAX_STOPS} stop sequences"
            job.report("stop_sequences_omitted", (*request.at["stop"], index), message)
        body["stop"] = body["stop"][:_MAX_STOPS]


def _drop_tool_settings(request: Request, job: Job) -> None:
    """OpenAI refuses them without tools. Only a demand for a call still meant something."""
    request.settings.pop("one_call", None)
    choice = request.settings.pop("tool_choice", None)
    if choice and choice.mode == "required":
        job.report("tool_choice_changed", request.at["tool_choice"], "there is no function to call")


def _add_web_search(request: Request, body: Json, job: Job) -> None:
    settings = request.settings
    can_search = job.facts is UNKNOWN or "chat_web_search" in job.facts.quirks
    if not can_search and dialect_of(job) != "openrouter":
        return
    del settings["web_search"]
    options = body["web_search_options"] = {}
    if size := settings.pop("search_context_size", None):
        options["search_context_size"] = size
    if location := settings.pop("search_location", None):
        options["user_location"] = {"type": "approximate", "approximate": location}


def _add_output(request: Request, body: Json, job: Job) -> None:
    output, at = request.settings.pop("output"), request.at["output"]
    capabilities = job.facts.capabilities
    if output.schema is not None and "structured_final" in capabilities:
        if fields := output_format(output, at, job):
            body["response_format"] = {"type": "json_schema", "json_schema": fields}
    elif output.schema is not None or "json_mode" not in capabilities:
        job.report("structured_output_omitted", at, f"{job.model} cannot be held to this output format")
    else:
        body["response_format"] = {"type": "json_object"}
        if b"json" not in jsontext.encode(body["messages"]).lower():
            first = (request.instructions or request.turns)[0]
            job.report(
                "content_supplied", first.at, "JSON mode needs a message that asks for JSON; one was added"
            )
            body["messages"].insert(0, {"role": "system", "content": "Answer in JSON."})


def _add_handling(request: Request, body: Json, job: Job) -> None:
    settings = request.settings
    if user := settings.pop("user", None):
        if len(user) > LONGEST_ID:
            user = hashed_id(user, request.at["user"], job)
        is_safety_id = request.at["user"] == ("safety_identifier",)
        body["safety_identifier" if is_safety_id else "user"] = user
    if dialect_of(job) == "openrouter" and "cache" in settings:
        body["cache_control"] = settings.pop("cache")
    if dialect_of(job) != "openai":
        if settings.get("store") is False:
            del settings["store"]
        return
    if "store" in settings:
        body["store"] = settings.pop("store")
    if "cache_key" in settings:
        body["prompt_cache_key"] = settings.pop("cache_key")
    if settings.get("service_tier") in _TIERS:
        body["service_tier"] = _TIERS[settings.pop("service_tier")]
    if body.get("store") and "metadata" in settings and metadata_fits(settings["metadata"]):
        body["metadata"] = settings.pop("metadata")
