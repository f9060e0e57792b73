"""An interaction, into the canonical model."""

from wirerelay.canonical.job import Job, log
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Part
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Answer, Failure, Reply, Stop, StopState
from wirerelay.canonical.usage import Usage, count
from wirerelay.errors import PayloadError
from wirerelay.formats.google_shared.failures import REFUSALS, failure_in
from wirerelay.formats.google_shared.times import unix_time
from wirerelay.formats.interactions import wire, wire_steps
from wirerelay.formats.interactions.decode_steps import decode_step

STOP_STATES: dict[str, StopState] = {
    "completed": "completed",
    "requires_action": "awaiting_tools",
    "incomplete": "truncated",
    "budget_exceeded": "truncated",
    "requires_continuation": "paused",
    "failed": "failed",
    "cancelled": "failed",
}
INPUT_STEPS = (wire_steps.UserInput, wire_steps.SystemInput, wire_steps.FunctionResult)


def decode_reply(body: wire.Response, job: Job) -> Reply:
    if body.status is None and body.steps is None and not body.error:
        raise PayloadError("an interaction has a `status` and `steps`", ())
    parts: list[Part] = []
    failure = failure_of(body, ())
    for index, step in enumerate(body.steps or ()):
        at = ("steps", index)
        if isinstance(step, INPUT_STEPS):
            job.report("field_omitted", at, "the step repeats the request")
            continue
        parts += decode_step(step, at, job)
        if isinstance(step, wire_steps.ModelOutput) and step.error:
            failure = failure or failure_in(step.error, at=(*at, "error"))
    stop = decode_stop(body.status, failure, ("status",))
    reply = Reply(
        body.id or "", body.model or body.agent or "", unix_time(body.created), [Answer((), parts, stop)]
    )
    if stop.state == "failed":
        reply.failure = failure
    elif failure:
        job.report("field_omitted", failure.at, "the explanation of the stop is not converted")
    if body.usage:
        reply.usage, reply.usage_at = decode_usage(body.usage), ("usage",)
    return reply


def failure_of(body: wire.Response, at: Path) -> Failure | None:
    if body.errors:
        return failure_in(body.errors[0], at=(*at, "errors"))
    return failure_in(body.error, at=(*at, "error")) if body.error else None


def decode_stop(status: str | None, failure: Failure | None, at: Path) -> Stop:
    """No status says that a reply was refused. An error's code does."""
    if failure and failure.code in REFUSALS:
        return Stop("refused", failure.code, at)
    state = STOP_STATES.get(status or "", "failed" if failure else "unknown")
    if state == "unknown":
        log.info("the status %r says nothing of how the reply ended", status)
    return Stop(state, failure.code or status if failure and state == "failed" else status, at)


def decode_usage(raw: Json) -> Usage:
    thoughts = count(raw, "total_thought_tokens")
    return Usage(
        count(raw, "total_input_tokens") + count(raw, "total_tool_use_tokens"),
        count(raw, "total_output_tokens") + thoughts,
        thoughts,
        count(raw, "total_cached_tokens"),
        raw=raw,
        format="interactions",
    )
