"""Writes a whole Chat reply."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Citation, Media, Part, Text, Thought
from wirerelay.canonical.reply import Answer, Reply
from wirerelay.formats.chat.reasoning import encode_detail
from wirerelay.formats.chat.stops import finish_reason
from wirerelay.formats.chat.usage import encode_usage
from wirerelay.formats.openai_shared.failures import encode_failure
from wirerelay.formats.openai_shared.logprobs import encode_tokens
from wirerelay.wire.media import to_url

_ID_PREFIX = "chatcmpl-"


def encode_reply(reply: Reply, job: Job) -> Json:
    body: Json = {
        "id": reply_id(reply, job),
        "object": "chat.completion",
        "created": reply.created,
        "model": reply.model,
        "choices": [_choice(answer, index, job) for index, answer in enumerate(reply.answers)],
    }
    if reply.usage:
        body["usage"] = encode_usage(reply.usage)
    if reply.failure:
        body |= encode_failure(reply.failure)[1]
    return body


def reply_id(reply: Reply, job: Job) -> str:
    return reply.id if job.options.reply_id or reply.id.startswith(_ID_PREFIX) else _ID_PREFIX + reply.id


def _choice(answer: Answer, index: int, job: Job) -> Json:
    message = _message(answer.parts, job)
    reason = finish_reason(answer.stop, job)
    logprobs = {"content": encode_tokens(answer.tokens), "refusal": None} if answer.tokens else None
    return {"index": index, "message": message, "logprobs": logprobs, "finish_reason": reason}


def _message(parts: list[Part], job: Job) -> Json:
    message: Json = {"role": "assistant", "content": None, "refusal": None}
    texts: dict[str, list[str]] = {}
    length = 0
    for part in parts:
        if type(part) is Text:
            texts.setdefault("refusal" if part.refusal else "content", []).append(part.text)
            for citation in part.citations or ():
                message.setdefault("annotations", []).append(encode_annotation(citation, length))
            length += 0 if part.refusal else len(part.text)
        elif type(part) is Call and job.legacy_calls:
            if legacy := legacy_call(part, job, is_first="function_call" not in message):
                message["function_call"] = legacy
        elif type(part) is Call:
            message.setdefault("tool_calls", []).append(encode_call(part))
        elif type(part) is Thought:
            if part.text:
                texts.setdefault("reasoning_content", []).append(part.text)
            if part.signature:
                details = message.setdefault("reasoning_details", [])
                details.append(encode_detail(part.text, part.signature, len(details)))
        elif image := encode_image(part, job):
            message.setdefault("images", []).append(image)
    for field, pieces in texts.items():
        message[field] = "".join(pieces)
    return message


def encode_call(call: Call) -> Json:
    if call.custom:
        return {"id": call.id, "type": "custom", "custom": {"name": call.name, "input": call.arguments}}
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}


def legacy_call(call: Call, job: Job, *, is_first: bool) -> Json | None:
    if is_first:
        return {"name": call.name, "arguments": call.arguments}
    job.report("content_omitted", call.at, "a client that offers `functions` takes one call at a time")
    return None


def encode_annotation(citation: Citation, offset: int = 0) -> Json:
    cited = {
        "url": citation.url,
        "title": citation.title or "",
        "start_index": offset + citation.start,
        "end_index": offset + citation.end,
    }
    return {"type": "url_citation", "url_citation": cited}


def encode_image(part: Part, job: Job) -> Json | None:
    """An entry of `images`, where OpenRouter puts generated ones. Any other part is reported."""
    if not isinstance(part, Media):
        job.report("hosted_step_omitted", part.at, "a chat reply has no record of a search")
    elif part.modality == "image" and not part.file_id:
        return {"type": "image_url", "image_url": {"url": to_url(part)}}
    else:
        job.report("unsupported_media_type", part.at, f"a chat reply cannot hold this {part.modality}")
    return None
