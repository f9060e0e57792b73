"""Writes a conversation as Chat messages."""

from wirerelay.conversion import Conversion
from wirerelay.formats.chat.dialect import dialect_of
from wirerelay.formats.chat.reasoning import encode_detail, google_extra
from wirerelay.formats.chat.reply import encode_call
from wirerelay.formats.openai_shared.settings import IMAGE_TYPES
from wirerelay.formats.shared import flagged_content, valid_arguments
from wirerelay.model.names import Json
from wirerelay.model.parts import Media, Part, Text, Thought, ToolCall, ToolResult
from wirerelay.model.request import Request, Turn
from wirerelay.profiles.model import UNKNOWN
from wirerelay.wire.media import file_name, is_on_the_web, to_url

_MEDIA_FOLLOWS = "[The result is attached to the next user message.]"
_AUDIO_FORMATS: dict[str | None, str] = {"audio/wav": "wav", "audio/mpeg": "mp3"}
_DETAILS = ("low", "high")


def takes_cache_markers(ctx: Conversion) -> bool:
    return dialect_of(ctx).has_cache_markers


def encode_messages(request: Request, ctx: Conversion) -> list[Json]:
    messages: list[Json] = []
    for turn in request.instructions + request.turns:
        role = turn.role
        if role == "assistant":
            if message := _assistant(turn, ctx):
                messages.append(message)
        elif role == "user":
            _add_user(turn, messages, ctx)
        else:
            # Other hosts often know no `developer`, and OpenAI takes either word.
            if ctx.profile is UNKNOWN or not dialect_of(ctx).has_developer_role:
                role = "system"
            messages.append({"role": role, "content": _content(turn.parts, ctx)})
    return messages


def _content(parts: list[Part], ctx: Conversion) -> str | list[Json]:
    if len(parts) == 1 and type(only := parts[0]) is Text and not (only.cache and takes_cache_markers(ctx)):
        if only.citations:
            _report_citations(only, ctx)
        return only.text
    content = []
    for part in parts:
        if type(part) is Text:
            encoded: Json = {"type": "text", "text": part.text}
            if part.citations:
                _report_citations(part, ctx)
        elif type(part) is Media:
            encoded = encode_media(part, ctx)
        else:
            ctx.report("content_omitted", part.at, "only an assistant's message can hold this")
            continue
        if part.cache and takes_cache_markers(ctx):
            encoded["cache_control"] = part.cache
        content.append(encoded)
    return content or ""


def _report_citations(text: Text, ctx: Conversion) -> None:
    for citation in text.citations or ():
        ctx.report("citation_omitted", citation.at, "a chat request holds no citations")


def _add_user(turn: Turn, messages: list[Json], ctx: Conversion) -> None:
    """A tool message holds only text, so media follows the whole run of them, in the user's message."""
    rest: list[Part] = []
    for part in turn.parts:
        if type(part) is not ToolResult:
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
        messages.append({"role": "tool", "tool_call_id": part.call_id, "content": _content(texts, ctx)})
    if rest:
        messages.append({"role": "user", "content": _content(rest, ctx)})


def _assistant(turn: Turn, ctx: Conversion) -> Json | None:
    message: Json = {"role": "assistant", "content": None}
    texts: list[Part] = []
    thoughts: list[Thought] = []
    for part in turn.parts:
        if type(part) is Text:
            if part.signature:
                message["extra_content"] = google_extra(part.signature)
            if part.refusal and dialect_of(ctx).has_refusals:
                message["refusal"] = message.get("refusal", "") + part.text
            elif part.text:
                texts.append(part)
        elif type(part) is ToolCall:
            if not part.custom:
                part.arguments = valid_arguments(part, ctx)
            call = encode_call(part)
            if part.signature:
                call["extra_content"] = google_extra(part.signature)
            if part.cache and takes_cache_markers(ctx):
                ctx.report("cache_marker_omitted", part.at, "a call takes no cache marker")
            message.setdefault("tool_calls", []).append(call)
        elif type(part) is Thought:
            thoughts.append(part)
        elif type(part) is Media:
            ctx.report("unsupported_media_type", part.at, "an assistant's message holds no media")
        else:
            ctx.report("hosted_step_omitted", part.at, "chat has no record of a search")
    if thoughts:
        _add_reasoning(thoughts, message, ctx)
    if texts:
        message["content"] = _content(texts, ctx)
    elif "refusal" in message:
        message["content"] = [{"type": "refusal", "refusal": message.pop("refusal")}]
    elif "tool_calls" not in message:
        if len(message) == 2:
            return None
        message["content"] = ""
    return message


def _add_reasoning(thoughts: list[Thought], message: Json, ctx: Conversion) -> None:
    """A signed thought came from this provider, which shows that it takes `reasoning_details`."""
    options = ctx.options
    details: list[Json] = []
    for thought in thoughts:
        if thought.signature:
            details.append(encode_detail(thought.text, thought.signature, len(details)))
    text = "".join([thought.text for thought in thoughts])
    if details:
        message["reasoning_details"] = details
    if text and (options.chat_reasoning_content or "reasoning_content" in ctx.profile.quirks):
        message["reasoning_content"] = text
    elif text and (details or dialect_of(ctx).has_reasoning_object):
        message["reasoning"] = text
    elif text:
        for thought in thoughts:
            ctx.report("reasoning_omitted", thought.at, "chat takes no reasoning as input")


def takes_media(media: Media, ctx: Conversion) -> bool:
    capabilities = ctx.profile.capabilities
    if media.modality == "image":
        return "image_input" in capabilities and media.mime in IMAGE_TYPES and not media.file_id
    if media.modality == "document":
        return "pdf_input" in capabilities and media.mime in (None, "application/pdf")
    if media.file_id:
        return False
    if media.modality == "audio":
        return "audio_input" in capabilities and media.mime in _AUDIO_FORMATS
    return "video_input" in capabilities and dialect_of(ctx).takes_video


def takes_url(media: Media, ctx: Conversion) -> bool:
    if not is_on_the_web(media):
        return False
    if media.modality == "document":
        return dialect_of(ctx).fetches_documents
    return media.modality != "audio"


def encode_media(media: Media, ctx: Conversion) -> Json:
    if media.modality == "image":
        link = {"url": to_url(media)}
        if media.detail in _DETAILS:
            link["detail"] = media.detail
        elif media.detail:
            link["detail"] = "high"
            ctx.report("setting_adjusted", media.detail_at, f"chat takes high detail, not {media.detail}")
        return {"type": "image_url", "image_url": link}
    if media.detail:
        ctx.report("setting_omitted", media.detail_at, "only an image has a level of detail")
    if media.modality == "audio":
        audio = {"data": media.data, "format": _AUDIO_FORMATS[media.mime]}
        return {"type": "input_audio", "input_audio": audio}
    if media.modality == "video":
        return {"type": "video_url", "video_url": {"url": to_url(media)}}
    if media.file_id:
        return {"type": "file", "file": {"file_id": media.file_id}}
    media.mime = "application/pdf"
    return {"type": "file", "file": {"filename": file_name(media), "file_data": to_url(media)}}
