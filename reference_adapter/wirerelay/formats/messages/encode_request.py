"""The canonical request into a Messages one."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Media, Result, Text
from wirerelay.canonical.request import Request, Tool
from wirerelay.capabilities import claude_settings
from wirerelay.formats.messages.encode_tools import encode_tools
from wirerelay.formats.messages.encode_turns import encode_system, encode_turns, unsigned_loop
from wirerelay.formats.messages.schemas import output_schema

_MAX_MARKERS = 4
_TIERS = {"auto": "auto", "default": "standard_only", "standard": "standard_only"}
_LONGEST_USER = 256
_ABOUT_TOOLS = frozenset(("tool_choice", "one_call", "web_search", "code_execution", "url_fetch"))


def encode_request(request: Request, job: Job) -> Json:
    settings = request.settings
    body: Json = {"model": job.model, "max_tokens": claude_settings.output_limit(request, job)}
    if len(request.cache_markers) >= _MAX_MARKERS:
        _limit_markers(request, job)
    if "output" in settings:
        _output(request, body, job)
    if request.instructions and (system := encode_system(request.instructions, job)):
        body["system"] = system
    takes_prefill = "prefill" in job.facts.capabilities and "output_config" not in body
    body["messages"] = encode_turns(request.turns, takes_prefill, job)
    if request.tools or not _ABOUT_TOOLS.isdisjoint(settings):
        encode_tools(request, body, job)
    if not settings:
        return body
    if claude_settings.wants_reasoning_fitted(request):
        obstacles = claude_settings.Obstacles(
            prefill=body["messages"][-1]["role"] == "assistant",
            forced_tool="tool_choice" in body and body["tool_choice"]["type"] in ("any", "tool"),
            unsigned_loop=unsigned_loop(request.turns),
        )
        claude_settings.fit_reasoning(request, body, obstacles, job)
    claude_settings.fit_sampling(request, body, job)
    if settings:
        _plain_settings(request, body, job)
    return body


def _plain_settings(request: Request, body: Json, job: Job) -> None:
    settings = request.settings
    if settings.pop("stream", None):
        body["stream"] = True
    if stop := settings.pop("stop", None):
        if kept := [sequence for sequence in stop if sequence.strip()]:
            body["stop_sequences"] = kept
        if len(kept) < len(stop):
            message = "Messages takes no stop sequence of white space alone"
            job.report("stop_sequences_omitted", request.at["stop"], message)
    if "user" in settings and len(settings["user"]) <= _LONGEST_USER:
        body["metadata"] = {"user_id": settings.pop("user")}
    if settings.get("service_tier") in _TIERS:
        body["service_tier"] = _TIERS[settings.pop("service_tier")]
    if "cache" in settings:
        body["cache_control"] = settings.pop("cache")
    if settings.get("store") is False:
        del settings["store"]  # Messages stores nothing


def _output(request: Request, body: Json, job: Job) -> None:
    output, at = request.settings["output"], request.at["output"]
    if output.schema is None or "structured_final" not in job.facts.capabilities:
        return
    del request.settings["output"]
    schema = output_schema(output.schema, output.schema_at, job)
    if schema is None:
        message = "Anthropic cannot enforce a schema that is recursive or allows any value"
        job.report("structured_output_omitted", at, message)
        return
    if output.description and schema.setdefault("description", output.description) != output.description:
        job.report("field_omitted", (*output.schema_at[:-1], "description"), "the schema has its own")
    body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}


def _limit_markers(request: Request, job: Job) -> None:
    """The last ones stay, since each caches all that comes before it."""
    marked: list[Tool | Text | Media | Call | Result] = [tool for tool in request.tools if tool.cache]
    for turn in (*request.instructions, *request.turns):
        for part in turn.parts:
            if isinstance(part, Result):
                marked += [inner for inner in part.content if inner.cache]
            if isinstance(part, Text | Media | Call | Result) and part.cache:
                marked.append(part)
    room = _MAX_MARKERS - ("cache" in request.settings)
    places = set(request.cache_markers)
    for holder in marked[:-room]:
        holder.cache = None
        at = (*holder.at, "cache_control")
        message = f"Messages takes {_MAX_MARKERS} cache markers"
        job.report("cache_marker_omitted", at if at in places else holder.at, message)
