"""The canonical model, into an interaction."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Reply, Stop, StopState
from wirerelay.canonical.usage import Usage
from wirerelay.formats.google_shared.failures import REFUSALS
from wirerelay.formats.google_shared.times import timestamp
from wirerelay.formats.google_shared.usage import thought_count
from wirerelay.formats.interactions.encode_steps import add_steps
from wirerelay.formats.interactions.failures import encode_failure

_STATUSES: dict[StopState, str] = {
    "completed": "completed",
    "awaiting_tools": "requires_action",
    "truncated": "incomplete",
    "paused": "requires_continuation",
    "refused": "failed",
    "failed": "failed",
    "unknown": "incomplete",
}


def encode_reply(reply: Reply, job: Job) -> Json:
    answer = reply.answers[0]
    for other in reply.answers[1:]:
        job.report("candidates_omitted", other.at, "an interaction has one answer")
    body = envelope(reply, status_of(answer.stop, job))
    body["steps"] = []
    add_steps(body["steps"], answer.parts, "model_output", job)
    if answer.stop.state == "refused":
        body["errors"] = [refusal(answer.stop)]
    elif reply.failure:
        body["errors"] = [encode_failure(reply.failure)[1]["error"]]
    if reply.usage:
        body["usage"] = encode_usage(reply.usage, reply.usage_at, job)
    return body


def envelope(reply: Reply, status: str) -> Json:
    body = {"id": reply.id, "object": "interaction", "model": reply.model, "status": status}
    if created := timestamp(reply.created):
        body["created"] = body["updated"] = created
    return body


def refusal(stop: Stop) -> Json:
    reason = (stop.raw or "").lower()
    code = reason if reason in REFUSALS else "content_blocked"
    return {"code": code, "message": "The model declined to answer, or its answer was blocked."}


def status_of(stop: Stop, job: Job) -> str:
    if stop.state == "unknown":
        job.report(
            "stop_state_changed", stop.at, "the reply ended for an unknown reason, so it is incomplete"
        )
    return _STATUSES[stop.state]


def encode_usage(usage: Usage, at: Path, job: Job) -> Json:
    if usage.cache_write:
        job.report("usage_omitted", at, "cache writes count as input, and have no field of their own")
    return {
        "total_input_tokens": usage.input,
        "total_cached_tokens": usage.cache_read,
        "total_output_tokens": max(usage.output - usage.reasoning, 0),
        "total_thought_tokens": thought_count(usage, at, job),
        "total_tokens": usage.total,
    }
