"""Reads the parts of a message, in a request or a reply."""

from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.formats.chat import wire
from wirerelay.formats.chat.reasoning import decode_thoughts, google_signature
from wirerelay.model.names import Path
from wirerelay.model.parts import Citation, Media, Modality, Part, Text, Thought, ToolCall
from wirerelay.wire import jsontext
from wirerelay.wire.media import from_url, mime_of_name, modality_of, usual_mime

# What audio data begins with, in base64. A reply does not name the format that its request asked for.
_AUDIO_MARKS = {
    "UklG": "audio/wav",
    "SUQz": "audio/mpeg",
    "//": "audio/mpeg",
    "ZkxhQ": "audio/flac",
    "T2dnU": "audio/ogg",
}
_RAW_AUDIO = "audio/L16;codec=pcm;rate=24000"


def decode_content(content: str | list[wire.Part] | None, at: Path, ctx: Conversion) -> list[Part]:
    """`at` is the message's place."""
    if isinstance(content, str):
        return [Text((*at, "content"), content)]
    parts: list[Part] = []
    for index, part in enumerate(content or ()):
        place = (*at, "content", index)
        if type(part) is wire.TextPart:
            parts.append(Text(place, part.text, cache=part.cache_control))
        elif type(part) is wire.RefusalPart:
            parts.append(Text(place, part.refusal, refusal=True, cache=part.cache_control))
        elif type(part) is wire.ThinkingPart:
            pieces = part.thinking
            text = pieces if isinstance(pieces, str) else "".join([piece.text for piece in pieces])
            parts.append(Thought(place, text))
        else:
            media = decode_media(part, place, ctx)
            media.cache = part.cache_control
            parts.append(media)
    return parts


def decode_media(part: wire.Part, at: Path, ctx: Conversion) -> Media:
    if isinstance(part, wire.ImagePart):
        return _linked(part.image_url, at, "image")
    if isinstance(part, wire.VideoPart):
        return _linked(part.video_url, at, "video")
    if isinstance(part, wire.DocumentPart):
        media = from_url(at, part.document_url, "document")
        media.name = part.document_name
        return media
    if isinstance(part, wire.AudioPart):
        return _input_audio(part.input_audio, at)
    assert isinstance(part, wire.FilePart)
    return _file(part.file, at, ctx)


def _linked(link: wire.Link | str, at: Path, modality: Modality) -> Media:
    if isinstance(link, str):
        return from_url(at, link, modality)
    media = from_url(at, link.url, modality)
    if link.detail and link.detail != "auto":
        media.detail, media.detail_at = link.detail, (*at, f"{modality}_url", "detail")
    return media


def _input_audio(audio: wire.InputAudio | str, at: Path) -> Media:
    data = audio if isinstance(audio, str) else audio.data
    if data.startswith(("data:", "http:", "https:")):
        return from_url(at, data, "audio")
    mime = _audio_mime(data) if isinstance(audio, str) else usual_mime(f"audio/{audio.format}")
    return Media(at, "audio", mime, data)


def _audio_mime(data: str) -> str:
    return next((mime for mark, mime in _AUDIO_MARKS.items() if data.startswith(mark)), _RAW_AUDIO)


def _file(file: wire.File, at: Path, ctx: Conversion) -> Media:
    mime = mime_of_name(file.filename or "")
    if file.file_data:
        if file.file_id:
            ctx.report("field_omitted", (*at, "file", "file_id"), "the file's data is sent, and not its id")
        if ":" in file.file_data[:8]:
            media = from_url(at, file.file_data)
        else:
            media = Media(at, modality_of(mime), mime or "application/pdf", file.file_data)
        media.name = file.filename
        return media
    if not file.file_id:
        raise PayloadError("a file needs `file_data` or `file_id`", ctx.as_written((*at, "file")))
    return Media(at, "document", mime, file_id=file.file_id, name=file.filename)


def decode_assistant(message: wire.Message, at: Path, ctx: Conversion) -> list[Part]:
    parts = decode_content(message.content, at, ctx) if message.content else []
    if message.annotations:
        _attach_citations(parts, decode_citations(message.annotations, at), ctx)
    if message.refusal:
        parts.append(Text((*at, "refusal"), message.refusal, refusal=True))
    if message.audio:
        parts += decode_audio(message.audio, (*at, "audio"), ctx)
    if message.images:
        parts += [decode_media(image, (*at, "images", n), ctx) for n, image in enumerate(message.images)]
    if message.extra_content and (signature := google_signature(message.extra_content, at)):
        if parts and isinstance(parts[-1], Text):
            parts[-1].signature = signature
        else:
            parts.append(Text(signature.at, "", signature=signature))
    if message.reasoning_content or message.reasoning or message.reasoning_details:
        parts[:0] = decode_thoughts(message, at)
    if message.tool_calls:
        for index, call in enumerate(message.tool_calls):
            parts.append(decode_call(call, (*at, "tool_calls", index)))
    if legacy := message.function_call:
        parts.append(ToolCall((*at, "function_call"), "", legacy.name or "", arguments_text(legacy)))
    return parts


def decode_call(call: wire.ToolCall, at: Path) -> ToolCall:
    if call.function and not (call.custom and call.custom.name):
        decoded = ToolCall(at, call.id or "", call.function.name or "", arguments_text(call.function))
    elif call.custom:
        decoded = ToolCall(at, call.id or "", call.custom.name or "", call.custom.input or "", custom=True)
    else:
        decoded = ToolCall(at, call.id or "", "", "")
    if call.extra_content:
        decoded.signature = google_signature(call.extra_content, at)
    return decoded


def arguments_text(function: wire.FunctionCall) -> str:
    arguments = function.arguments
    if isinstance(arguments, str):
        return arguments
    return "" if arguments is None else jsontext.encode(arguments).decode()


def decode_audio(audio: wire.Audio, at: Path, ctx: Conversion, *, streamed: bool = False) -> list[Part]:
    """Only raw samples are ever streamed."""
    parts: list[Part] = []
    if audio.transcript:
        parts.append(Text((*at, "transcript"), audio.transcript))
    if audio.data:
        parts.append(Media(at, "audio", _RAW_AUDIO if streamed else _audio_mime(audio.data), audio.data))
    if audio.id:
        code = "field_omitted" if streamed or audio.data else "file_reference_omitted"
        ctx.report(code, (*at, "id"), "only the provider that made this audio knows its id")
    return parts


def decode_citations(annotations: list[wire.Annotation], at: Path) -> list[Citation]:
    citations = []
    for index, annotation in enumerate(annotations):
        cited = annotation.url_citation
        start = max(cited.start_index, 0)
        place = (*at, "annotations", index)
        citations.append(Citation(place, cited.url, cited.title, start, max(cited.end_index, start)))
    return citations


def _attach_citations(parts: list[Part], citations: list[Citation], ctx: Conversion) -> None:
    """Offsets count through the whole content, so its texts become one."""
    texts = [part for part in parts if isinstance(part, Text) and not part.refusal]
    if not texts:
        for citation in citations:
            ctx.report("citation_omitted", citation.at, "there is no text for it to support")
        return
    first = texts[0]
    first.text, first.citations = "".join([text.text for text in texts]), citations
    parts[:] = [part for part in parts if part is first or not isinstance(part, Text) or part.refusal]
