"""Writes a conversation as Chat messages."""

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Call, Media, Part, Result, Text, Thought
from wirerelay.canonical.request import Request, Turn
from wirerelay.capabilities.model import UNKNOWN
from wirerelay.formats.chat.dialect import dialect_of
from wirerelay.formats.chat.encode_reply import encode_call
from wirerelay.formats.chat.media import encode_media
from wirerelay.formats.chat.reasoning import encode_detail, google_extra
from wirerelay.formats.shared import flagged_content, valid_arguments

_MEDIA_FOLLOWS = "[The result is attached to the next user message.]"


def takes_cache_markers(job: Job) -> bool:
    return dialect_of(job) == "openrouter"


def encode_messages(request: Request, job: Job) -> list[Json]:
    messages: list[Json] = []
    for turn in request.instructions + request.turns:
        role = turn.role
        if role == "assistant":
            if message := _assistant(turn, job):
                messages.append(message)
        elif role == "user":
            _add_user(turn, messages, job)
        else:
            # Other hosts often know no `developer`, and OpenAI takes either word.
            if job.facts is UNKNOWN or dialect_of(job) != "openai":
                role = "system"
            messages.append({"role": role, "content": _content(turn.parts, job)})
    return messages


def _content(parts: list[Part], job: Job) -> str | list[Json]:
    if len(parts) == 1 and type(only := parts[0]) is Text and not (only.cache and takes_cache_markers(job)):
        if only.citations:
            _report_citations(only, job)
        return only.text
    content = []
    for part in parts:
        if type(part) is Text:
            encoded: Json = {"type": "text", "text": part.text}
            if part.citations:
                _report_citations(part, job)
        elif type(part) is Media:
            encoded = encode_media(part, job)
        else:
            job.report("content_omitted", part.at, "only an assistant's message can hold this")
            continue
        if part.cache and takes_cache_markers(job):
            encoded["cache_control"] = part.cache
        content.append(encoded)
    return content or ""


def _report_citations(text: Text, job: Job) -> None:
    for citation in text.citations or ():
        job.report("citation_omitted", citation.at, "a chat request holds no citations")


def _add_user(turn: Turn, messages: list[Json], job: Job) -> None:
    """A tool message holds only text, so media follows the whole run of them, in the user's message."""
    rest: list[Part] = []
    for part in turn.parts:
        if type(part) is not Result:
            rest.append(part)
            continue
        only = part.content[0] if len(part.content) == 1 else None
        if type(only) is Text and not (part.is_error or part.cache or only.cache or only.citations):
            messages.append({"role": "tool", "tool_call_id": part.call_id, "content": only.text})
            continue
        texts: list[Part] = []
        media: list[Part] = []
        for item in flagged_content(part):
            (texts if type(item) is Text else media).append(item)
        if media:
            rest += [Text(part.at, f"[Attached to the result of call {part.call_id}]"), *media]
            texts = texts or [Text(part.at, _MEDIA_FOLLOWS)]
        if part.cache and texts and type(texts[-1]) is Text:
            texts[-1].cache = part.cache
        messages.append({"role": "tool", "tool_call_id": part.call_id, "content": _content(texts, job)})
    if rest:
        messages.append({"role": "user", "content": _content(rest, job)})


def _assistant(turn: Turn, job: Job) -> Json | None:
    message: Json = {"role": "assistant", "content": None}
    texts: list[Part] = []
    thoughts: list[Thought] = []
    for part in turn.parts:
        if type(part) is Text:
            if part.signature:
                message["extra_content"] = google_extra(part.signature)
            if part.refusal and dialect_of(job) == "openai":
                message["refusal"] = message.get("refusal", "") + part.text
            elif part.text:
                texts.append(part)
        elif type(part) is Call:
            if not part.custom:
                part.arguments = valid_arguments(part, job)
            call = encode_call(part)
            if part.signature:
                call["extra_content"] = google_extra(part.signature)
            if part.cache and takes_cache_markers(job):
                job.report("cache_marker_omitted", part.at, "a call takes no cache marker")
            message.setdefault("tool_calls", []).append(call)
        elif type(part) is Thought:
            thoughts.append(part)
        elif type(part) is Media:
            job.report("unsupported_media_type", part.at, "an assistant's message holds no media")
        else:
            job.report("hosted_step_omitted", part.at, "chat has no record of a search")
    if thoughts:
        _add_reasoning(thoughts, message, job)
    if texts:
        message["content"] = _content(texts, job)
    elif "refusal" in message:
        message["content"] = [{"type": "refusal", "refusal": message.pop("refusal")}]
    elif "tool_calls" not in message:
        if len(message) == 2:
            return None
        message["content"] = ""
    return message


def _add_reasoning(thoughts: list[Thought], message: Json, job: Job) -> None:
    """A signed thought came from this provider, which shows that it takes `reasoning_details`."""
    options = job.options
    details: list[Json] = []
    for thought in thoughts:
        if thought.signature:
            details.append(encode_detail(thought.text, thought.signature, len(details)))
    text = "".join([thought.text for thought in thoughts])
    if details:
        message["reasoning_details"] = details
    if text and (options.chat_reasoning_content or "reasoning_content" in job.facts.quirks):
        message["reasoning_content"] = text
    elif text and (details or dialect_of(job) == "openrouter"):
        message["reasoning"] = text
    elif text:
        for thought in thoughts:
            job.report("reasoning_omitted", thought.at, "chat takes no reasoning as input")
