"""A whole Messages reply into the canonical one."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.reply import Answer, Reply
from wirerelay.errors import PayloadError
from wirerelay.formats.messages import wire
from wirerelay.formats.messages.decode_blocks import decode_blocks
from wirerelay.formats.messages.endings import (
    decode_stop,
    decode_usage,
    report_context_edits,
    report_uncounted,
)
from wirerelay.formats.messages.failures import failure_in


def decode_reply(body: wire.Response, job: Job) -> Reply:
    reply = Reply(body.id or "", body.model or "", 0, [])
    if body.usage:
        reply.usage, reply.usage_at = decode_usage(body.usage), ("usage",)
        report_uncounted(body.usage, ("usage",), job)
    if body.error:
        reply.failure = failure_in(body.error, None, ("error",))
    elif body.content is None:
        raise PayloadError("object missing required field `content`", ())
    if body.content is not None:
        parts = decode_blocks(body.content, ("content",), [], job)
        reply.answers.append(Answer((), parts, decode_stop(body, (), job)))
    report_context_edits(body.context_management, job)
    if body.diagnostics:
        job.report("field_omitted", ("diagnostics",), "`diagnostics` is not converted")
    return reply
