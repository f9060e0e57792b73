"""Chat's finish reasons."""

from wirerelay.canonical.job import Job, log
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Stop, StopState

STOP_STATES: dict[str, StopState] = {
    "stop": "completed",
    "length": "truncated",
    "tool_calls": "awaiting_tools",
    "function_call": "awaiting_tools",
    "content_filter": "refused",
    # Those of compatible hosts.
    "eos": "completed",
    "model_length": "truncated",
    "error": "failed",
    "insufficient_system_resource": "failed",
}
_REASONS = {
    "completed": "stop",
    "truncated": "length",
    "awaiting_tools": "tool_calls",
    "refused": "content_filter",
}


def decode_stop(reason: str | None, at: Path, *, refused: bool) -> Stop:
    """OpenAI ends a refusal with a plain `stop`."""
    state = STOP_STATES.get(reason or "", "unknown")
    if state == "unknown":
        log.info("unknown finish reason %r", reason)
    return Stop("refused" if refused and state == "completed" else state, reason, at)


def finish_reason(stop: Stop, job: Job) -> str:
    if job.legacy_calls and stop.state == "awaiting_tools":
        return "function_call"
    if reason := _REASONS.get(stop.state):
        return reason
    # Of Chat's reasons, only `length` says that the answer is unfinished and blames nobody.
    message = f"chat has no finish reason for a reply that is {stop.state}, so it is `length`"
    job.report("stop_state_changed", stop.at, message)
    return "length"
