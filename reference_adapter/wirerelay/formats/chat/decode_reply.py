"""Reads a whole Chat reply, in any dialect."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import Call, Part, Text
from wirerelay.canonical.paths import Path
from wirerelay.canonical.reply import Answer, Reply, Stop
from wirerelay.canonical.tokens import Tokens
from wirerelay.errors import PayloadError
from wirerelay.formats.chat import wire
from wirerelay.formats.chat.decode_message import decode_assistant
from wirerelay.formats.chat.failures import failure_inside
from wirerelay.formats.chat.stops import decode_stop
from wirerelay.formats.chat.usage import decode_usage
from wirerelay.formats.openai_shared.logprobs import decode_tokens
from wirerelay.wire import jsontext


def decode_reply(body: wire.Response, job: Job) -> Reply:
    if body.choices is None and not body.error:
        raise PayloadError("a reply has `choices` or an `error`", ("choices",))
    reply = Reply(body.id or "", body.model or "", int(body.created or 0), [])
    if body.usage:
        reply.usage, reply.usage_at = decode_usage(body.usage), ("usage",)
    if body.error:
        reply.failure = failure_inside(body.error, ("error",))
    for index, choice in enumerate(body.choices or ()):
        at = ("choices", index)
        if choice.error and not reply.failure:
            reply.failure = failure_inside(choice.error, (*at, "error"))
        reply.answers.append(_answer(choice, at, job, failed=bool(choice.error or body.error)))
    return reply


def _answer(choice: wire.Choice, at: Path, job: Job, *, failed: bool) -> Answer:
    parts: list[Part] = decode_assistant(choice.message, (*at, "message"), job) if choice.message else []
    tokens = decode_logprobs(choice.logprobs, (*at, "logprobs"), job) if choice.logprobs else None
    if failed:
        return Answer(at, parts, Stop("failed", choice.finish_reason, (*at, "finish_reason")), tokens)
    refused = any(type(part) is Text and part.refusal for part in parts)
    if not choice.finish_reason and _has_usable_calls(parts):
        return Answer(at, parts, Stop("awaiting_tools", None, (*at, "finish_reason")), tokens)
    if (
        not choice.finish_reason
        and choice.message
        and choice.message.audio
        and choice.message.audio.expires_at
    ):
        return Answer(at, parts, Stop("completed", None, (*at, "finish_reason")), tokens)  # as in a stream
    return Answer(at, parts, decode_stop(choice, at, job, refused=refused), tokens)


def _has_usable_calls(parts: list[Part]) -> bool:
    calls = [part for part in parts if type(part) is Call]
    return bool(calls) and all(
        call.custom or not call.arguments or jsontext.object_in(call.arguments) is not None for call in calls
    )


def decode_logprobs(logprobs: object, at: Path, job: Job) -> Tokens | None:
    if not isinstance(logprobs, dict):
        return decode_tokens(logprobs, at, job)
    for name, listed in logprobs.items():
        if listed and name != "content":
            job.report("field_omitted", (*at, name), "only the content's log probabilities are converted")
    return decode_tokens(logprobs.get("content"), (*at, "content"), job)
