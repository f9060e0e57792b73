"""How a reply ended and what it cost, in both directions."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Stop, StopState
from wirerelay.canonical.usage import Usage, count
from wirerelay.formats.messages.wire import Ending

STOP_STATES: dict[str, StopState] = {
    "end_turn": "completed",
    "stop_sequence": "completed",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "tool_use": "awaiting_tools",
    "pause_turn": "paused",
    "refusal": "refused",
    "schema_enforcement_failed": "failed",
}
_REASONS: dict[StopState, str] = {
    "completed": "end_turn",
    "truncated": "max_tokens",
    "awaiting_tools": "tool_use",
    "paused": "pause_turn",
    "refused": "refusal",
}


def decode_stop(ending: Ending, at: Path, job: Job) -> Stop:
    if ending.stop_details:
        job.report("field_omitted", (*at, "stop_details"), "`stop_details` is not converted")
    if ending.container:
        job.report("field_omitted", (*at, "container"), "only Anthropic can use its container again")
    state = STOP_STATES.get(ending.stop_reason or "", "unknown")
    return Stop(state, ending.stop_reason, (*at, "stop_reason"), ending.stop_sequence, (*at, "stop_sequence"))


def report_context_edits(management: Json | None, job: Job) -> None:
    if management and any(management.values()):
        job.report("field_omitted", job.here("context_management"), "`context_management` is not converted")


def encode_stop(stop: Stop, refused: bool, job: Job) -> Json:
    """`refused` is whether the reply held a refusal, which Messages can tell only by its stop reason."""
    reason = _REASONS.get(stop.state)
    if reason is None:
        message = f"Messages has no stop reason for `{stop.raw or stop.state}`, so the reply has none"
        job.report("stop_state_changed", stop.at, message)
    elif reason == "end_turn" and refused:
        reason = "refusal"
    elif reason == "end_turn" and stop.sequence:
        return {"stop_reason": "stop_sequence", "stop_sequence": stop.sequence}
    return {"stop_reason": reason, "stop_sequence": None}


def decode_usage(raw: Json) -> Usage:
    """Anthropic's `input_tokens` leaves out what was read from the cache or written to it."""
    lifetimes = raw.get("cache_creation")
    for_an_hour = count(lifetimes, "ephemeral_1h_input_tokens")
    written = max(
        count(raw, "cache_creation_input_tokens"), for_an_hour + count(lifetimes, "ephemeral_5m_input_tokens")
    )
    read = count(raw, "cache_read_input_tokens")
    return Usage(
        count(raw, "input_tokens") + read + written,
        count(raw, "output_tokens"),
        count(raw.get("output_tokens_details"), "thinking_tokens"),
        read,
        written - for_an_hour,
        for_an_hour,
        raw,
        "messages",
    )


def report_uncounted(raw: Json, at: Path, job: Job) -> None:
    """What Anthropic bills beside its totals. A host still finds it in `Usage.raw`."""
    requests, iterations = raw.get("server_tool_use"), raw.get("iterations")
    if isinstance(requests, dict) and any(requests.values()):
        job.report("usage_omitted", (*at, "server_tool_use"), f"{job.target} does not count hosted calls")
    if isinstance(iterations, list) and len(iterations) > 1:
        job.report("usage_omitted", (*at, "iterations"), f"{job.target} has no counts by iteration")


def encode_usage(usage: Usage | None) -> Json:
    if usage is None:
        return {"input_tokens": 0, "output_tokens": 0}
    said: Json = {
        "input_tokens": max(usage.input - usage.cache_read - usage.cache_write, 0),
        "output_tokens": usage.output,
    }
    if usage.cache_read or usage.cache_write:
        said["cache_creation_input_tokens"] = usage.cache_write
        said["cache_read_input_tokens"] = usage.cache_read
    if usage.cache_write_1h:
        said["cache_creation"] = {
            "ephemeral_5m_input_tokens": usage.cache_write_5m,
            "ephemeral_1h_input_tokens": usage.cache_write_1h,
        }
    if usage.reasoning:
        said["output_tokens_details"] = {"thinking_tokens": usage.reasoning}
    return said


def report_missing_usage(job: Job) -> None:
    job.report("usage_omitted", ("usage",), "Messages demands usage, and the provider gave none: it is zero")
