"""Reads everything of a Chat request but its conversation and tools."""

from typing import Literal

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import EFFORTS
from wirerelay.canonical.paths import Path
from wirerelay.canonical.request import Output, Request, ToolChoice
from wirerelay.formats.chat import wire
from wirerelay.wire import jsontext

_MODES: dict[str, Literal["auto", "none", "required"]] = {
    "auto": "auto",
    "none": "none",
    "required": "required",
    "any": "required",  # Mistral's
}


def decode_settings(body: wire.Request, request: Request, job: Job) -> None:
    _sampling(body, request, job)
    _handling(body, request, job)
    if body.tool_choice is not None:
        _tool_choice(body.tool_choice, "tool_choice", request, job)
    elif body.function_call is not None:
        _tool_choice(body.function_call, "function_call", request, job)
    if body.parallel_tool_calls is False:
        request.set("one_call", True, ("parallel_tool_calls",))
    if body.response_format:
        _output(body.response_format, request, job)
    if body.reasoning_effort or body.reasoning or body.thinking:
        _reasoning(body, request, job)
    if body.web_search_options:
        _web_search(body.web_search_options, request)


def _sampling(body: wire.Request, request: Request, job: Job) -> None:
    if body.max_completion_tokens is not None:
        request.set("max_tokens", body.max_completion_tokens, ("max_completion_tokens",))
        if body.max_tokens not in (None, body.max_completion_tokens):
            job.report("setting_omitted", ("max_tokens",), "`max_completion_tokens` is the limit that counts")
    elif body.max_tokens is not None and body.max_tokens < 0:
        job.report("setting_omitted", ("max_tokens",), "below zero it is llama.cpp's word for no limit")
    elif body.max_tokens is not None:
        request.set("max_tokens", body.max_tokens, ("max_tokens",))
    if body.temperature is not None:
        request.set("temperature", body.temperature, ("temperature",))
    if body.top_p is not None:
        request.set("top_p", body.top_p, ("top_p",))
    if body.top_k is not None:
        request.set("top_k", body.top_k, ("top_k",))
    if body.seed is not None:
        request.set("seed", body.seed, ("seed",))
    elif body.random_seed is not None:
        request.set("seed", body.random_seed, ("random_seed",))
    if body.stop:
        request.set("stop", [body.stop] if isinstance(body.stop, str) else body.stop, ("stop",))
    if body.presence_penalty:
        request.set("presence_penalty", body.presence_penalty, ("presence_penalty",))
    if body.frequency_penalty:
        request.set("frequency_penalty", body.frequency_penalty, ("frequency_penalty",))
    if body.n and body.n > 1:
        request.set("candidates", body.n, ("n",))
    if body.logprobs:
        request.set("logprobs", True, ("logprobs",))
    if body.top_logprobs:
        request.set("top_logprobs", body.top_logprobs, ("top_logprobs",))
    if body.verbosity:
        request.set("verbosity", body.verbosity, ("verbosity",))
    if body.modalities and body.modalities != ["text"]:
        request.set("modalities", [modality.lower() for modality in body.modalities], ("modalities",))


def _handling(body: wire.Request, request: Request, job: Job) -> None:
    if body.stream:
        request.set("stream", True, ("stream",))
    request.include_usage = bool(body.stream_options and body.stream_options.include_usage)
    if body.store is not None:
        request.set("store", body.store, ("store",))
    if body.cache_control:
        request.set("cache", body.cache_control, ("cache_control",))
    if body.prompt_cache_key:
        request.set("cache_key", body.prompt_cache_key, ("prompt_cache_key",))
    if body.service_tier:
        request.set("service_tier", body.service_tier, ("service_tier",))
    if body.safety_identifier:
        request.set("user", body.safety_identifier, ("safety_identifier",))
        if body.user and body.user != body.safety_identifier:
            job.report("setting_omitted", ("user",), "`safety_identifier` is sent as the user's id")
    elif body.user:
        request.set("user", body.user, ("user",))
    if body.metadata:
        texts = {
            key: value if isinstance(value, str) else jsontext.encode(value).decode()
            for key, value in body.metadata.items()
        }
        request.set("metadata", texts, ("metadata",))


def _tool_choice(choice: str | wire.ToolChoice | wire.Name, field: str, request: Request, job: Job) -> None:
    mode: str = "required"
    names: list[wire.Name | None] = []
    if isinstance(choice, str):
        mode = choice
    elif isinstance(choice, wire.Name):
        names = [choice]
    elif choice.allowed_tools:
        names = [tool.function or tool.custom for tool in choice.allowed_tools.tools]
        mode = choice.allowed_tools.mode if names else "none"
    elif choice.function or choice.custom:
        names = [choice.function or choice.custom]
    else:
        mode = choice.type or ""
    if mode not in _MODES or None in names:
        job.report("tool_choice_changed", (field,), "this tool choice is not known")
    if mode in _MODES:
        request.set("tool_choice", ToolChoice(_MODES[mode], tuple(n.name for n in names if n)), (field,))


def _output(format: wire.ResponseFormat, request: Request, job: Job) -> None:
    at = ("response_format",)
    if format.type == "json_schema" and (given := format.json_schema):
        inner = (*at, "json_schema")
        output = Output(
            jsontext.present(given.schema),
            (*inner, "schema"),
            given.name,
            given.description,
            bool(given.strict),
            (*inner, "strict"),
        )
        request.set("output", output, at)
    elif format.type in ("json_object", "json_schema"):
        request.set("output", Output(), at)
    elif format.type != "text":
        job.report("structured_output_omitted", at, "this output format is not known")


def _reasoning(body: wire.Request, request: Request, job: Job) -> None:
    if thinking := body.thinking:
        request.set("reasoning", thinking.type != "disabled", ("thinking",))
        _budget(thinking.budget_tokens, ("thinking", "budget_tokens"), request)
    if reasoning := body.reasoning:
        if reasoning.enabled is not None:
            request.set("reasoning", reasoning.enabled, ("reasoning", "enabled"))
        if reasoning.exclude is not None:
            request.set("show_thoughts", not reasoning.exclude, ("reasoning", "exclude"))
        _budget(reasoning.max_tokens, ("reasoning", "max_tokens"), request)
        _effort(reasoning.effort, ("reasoning", "effort"), request, job)
    _effort(body.reasoning_effort, ("reasoning_effort",), request, job)


def _budget(budget: int | None, at: Path, request: Request) -> None:
    if budget is not None and budget > 0:
        request.set("budget", budget, at)
    elif budget is not None:
        request.set("reasoning", budget < 0, at)


def _effort(effort: str | None, at: Path, request: Request, job: Job) -> None:
    if effort == "none":
        request.set("reasoning", False, at)
    elif effort in EFFORTS:
        request.set("effort", effort, at)
    elif effort:
        job.report("reasoning_adjusted", at, "this effort is not known")


def _web_search(options: wire.WebSearchOptions, request: Request) -> None:
    at = ("web_search_options",)
    request.set("web_search", True, at)
    if options.search_context_size:
        request.set("search_context_size", options.search_context_size, (*at, "search_context_size"))
    given = (options.user_location and options.user_location.approximate) or {}
    if location := {name: value for name, value in given.items() if value}:
        request.set("search_location", location, (*at, "user_location"))
