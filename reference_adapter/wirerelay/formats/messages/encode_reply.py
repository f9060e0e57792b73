"""The canonical reply into a whole Messages one."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Code, CodeResult, Part, Search, Text, Thought
from wirerelay.canonical.reply import Reply
from wirerelay.formats.messages import code_execution
from wirerelay.formats.messages.encode_turns import thinking_block
from wirerelay.formats.messages.endings import encode_stop, encode_usage, report_missing_usage
from wirerelay.formats.messages.search import cited_blocks, search_blocks
from wirerelay.formats.shared import arguments_object


def encode_reply(reply: Reply, job: Job) -> Json:
    answer = reply.answers[0]
    for other in reply.answers[1:]:
        job.report("candidates_omitted", other.at, "Messages has one answer to a request")
    if reply.failure:
        message = f"a Messages reply has no place for a failure: {reply.failure.message[:200]}"
        job.report("content_omitted", reply.failure.at, message)
    if reply.usage is None:
        report_missing_usage(job)
    content: list[Json] = []
    refused = False
    for part in answer.parts:
        if type(part) is Text:
            refused = refused or part.refusal
            content += cited_blocks(part, job) if part.citations else [{"type": "text", "text": part.text}]
        elif type(part) is Call:
            content.append(tool_use_block(part, arguments_object(part, job)))
        elif type(part) is Thought:
            content.append(thinking_block(part))
        elif type(part) is Search:
            content += search_blocks(part, len(content))
        elif isinstance(part, Code | CodeResult):
            content.append(code_execution.code_block(part))
        else:
            report_media(part, job)
    return envelope(reply, content, encode_stop(answer.stop, refused, job), job)


def envelope(reply: Reply, content: list[Json], ending: Json, job: Job) -> Json:
    keeps_id = job.options.reply_id or reply.id.startswith("msg_")
    return {
        "id": reply.id if keeps_id else f"msg_{reply.id}",
        "type": "message",
        "role": "assistant",
        "model": reply.model,
        "content": content,
        **ending,
        "usage": encode_usage(reply.usage),
    }


def tool_use_block(call: Call, arguments: object) -> Json:
    return {"type": "tool_use", "id": call.id, "name": call.name, "input": arguments}


def report_media(part: Part, job: Job) -> None:
    job.report("unsupported_media_type", part.at, "a Messages reply holds no media")
