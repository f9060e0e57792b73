"""Chat's finish reasons."""

from wirerelay.canonical.job import Job, log
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Stop, StopState
from wirerelay.formats.chat.wire import AnyChoice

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
_NO_SEQUENCES = ("end_turn", "stop_sequence")  # a proxy of Claude may put its stop reason in the same field
_REASONS = {
    "completed": "stop",
    "truncated": "length",
    "awaiting_tools": "tool_calls",
    "refused": "content_filter",
}


def decode_stop(choice: AnyChoice, at: Path, job: Job, *, refused: bool) -> Stop:
    """`at` is the choice's place. OpenAI ends a refusal with a plain `stop`."""
    reason = choice.finish_reason
    state = STOP_STATES.get(reason or "", "unknown")
    if state == "unknown":
        log.info("unknown finish reason %r", reason)
    elif refused and state == "completed":
        state = "refused"
    if matched := choice.stop_reason or choice.matched_stop:
        place = (*at, "stop_reason" if choice.stop_reason else "matched_stop")
        if state == "completed" and isinstance(matched, str) and matched not in _NO_SEQUENCES:
            return Stop(state, reason, (*at, "finish_reason"), matched, place)
        job.report("field_omitted", place, "it names no stop sequence")
    return Stop(state, reason, (*at, "finish_reason"))


def finish_reason(stop: Stop, job: Job) -> str:
    if job.legacy_calls and stop.state == "awaiting_tools":
        return "function_call"
    if reason := _REASONS.get(stop.state):
        return reason
    # Of Chat's reasons, only `length` says that the answer is unfinished and blames nobody.
    message = f"chat has no finish reason for a reply that is {stop.state}, so it is `length`"
    job.report("stop_state_changed", stop.at, message)
    return "length"
