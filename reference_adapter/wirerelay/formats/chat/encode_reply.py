"""Writes a whole Chat reply."""

import base64

from wirerelay.adapt.replies import minted_id
from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Citation, Code, CodeResult, Media, Part, Search, Text, Thought
from wirerelay.canonical.reply import Reply
from wirerelay.errors import PayloadError
from wirerelay.formats.chat.reasoning import encode_detail
from wirerelay.formats.chat.stops import finish_reason
from wirerelay.formats.chat.usage import encode_usage
from wirerelay.formats.openai_shared.failures import encode_failure
from wirerelay.formats.openai_shared.logprobs import encode_tokens
from wirerelay.wire.media import is_raw_audio, to_url

_ID_PREFIX = "chatcmpl-"
_STEPS: dict[type, str] = {Search: "a search", Code: "code that was run", CodeResult: "what code printed"}


def encode_reply(reply: Reply, job: Job) -> Json:
    body: Json = {
        "id": reply_id(reply, job),
        "object": "chat.completion",
        "created": reply.created,
        "model": reply.model,
        "choices": [_choice(reply, index, job) for index in range(len(reply.answers))],
    }
    if reply.usage:
        body["usage"] = encode_usage(reply.usage)
    if reply.failure:
        body |= encode_failure(reply.failure)[1]
    return body


def reply_id(reply: Reply, job: Job) -> str:
    return reply.id if job.options.reply_id or reply.id.startswith(_ID_PREFIX) else _ID_PREFIX + reply.id


def _choice(reply: Reply, index: int, job: Job) -> Json:
    answer = reply.answers[index]
    message = _message(answer.parts, job)
    if "audio" in message:
        message["audio"] = _audio(message["audio"], reply, index, job)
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
                if annotation := encode_annotation(citation, job, length):
                    message.setdefault("annotations", []).append(annotation)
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
        elif type(part) is Media and is_speech(part):
            message.setdefault("audio", []).append(part)
        elif image := encode_image(part, job):
            message.setdefault("images", []).append(image)
    for field, pieces in texts.items():
        message[field] = "".join(pieces)
    return message


def is_speech(media: Media) -> bool:
    return media.modality == "audio" and media.inline is not None


def audio_id(reply: Reply, index: int) -> str:
    return f"audio_{minted_id(reply.id, index)}"


def audio_expiry(reply: Reply) -> int:
    """No provider keeps this audio under its id, so it expires at once. Clients take 0 for no time at all."""
    return reply.created or 1


def continues_audio(first: Media, media: Media, job: Job) -> bool:
    """A message has one audio. Raw samples can follow one another, and files cannot."""
    if media is first or (media.mime == first.mime and is_raw_audio(media.mime)):
        return True
    job.report("unsupported_media_type", media.at, "a chat reply holds one audio file")
    return False


def _audio(pieces: list[Media], reply: Reply, index: int, job: Job) -> Json:
    """Any words stay in `content`, since nothing says that they are what is spoken."""
    joined = [piece for piece in pieces if continues_audio(pieces[0], piece, job)]
    data = joined[0].data
    if len(joined) > 1:
        try:
            data = base64.b64encode(b"".join(base64.b64decode(piece.data or "") for piece in joined)).decode()
        except ValueError:
            raise PayloadError("the audio is not base64", job.as_written(joined[0].at)) from None
    return {"id": audio_id(reply, index), "data": data, "expires_at": audio_expiry(reply), "transcript": ""}


def encode_call(call: Call) -> Json:
    if call.custom:
        return {"id": call.id, "type": "custom", "custom": {"name": call.name, "input": call.arguments}}
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}


def legacy_call(call: Call, job: Job, *, is_first: bool) -> Json | None:
    if is_first:
        return {"name": call.name, "arguments": call.arguments}
    job.report("content_omitted", call.at, "a client that offers `functions` takes one call at a time")
    return None


def encode_annotation(citation: Citation, job: Job, offset: int = 0) -> Json | None:
    if citation.passage:
        job.report("citation_omitted", citation.at, "chat cites only web pages")
        return None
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
        job.report("hosted_step_omitted", part.at, f"a chat reply has no record of {_STEPS[type(part)]}")
    elif part.modality == "image" and not part.file_id:
        return {"type": "image_url", "image_url": {"url": to_url(part)}}
    else:
        job.report("unsupported_media_type", part.at, f"a chat reply cannot hold this {part.modality}")
    return None
