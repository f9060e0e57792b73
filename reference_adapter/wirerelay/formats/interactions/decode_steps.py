"""Reads content and steps, which have the same shape in a request, a reply and a stream."""

from collections.abc import Sequence
from typing import Any

import msgspec

from wirerelay.canonical.job import Job
from wirerelay.canonical.parts import (
    Call,
    Citation,
    Code,
    CodeResult,
    Media,
    Part,
    Passage,
    Result,
    Search,
    Text,
    Thought,
)
from wirerelay.canonical.paths import Path
from wirerelay.formats.google_shared.media import inline_media, linked_media
from wirerelay.formats.google_shared.offsets import TOO_FAR, Offsets
from wirerelay.formats.google_shared.signatures import signature_in
from wirerelay.formats.interactions import wire_steps as wire
from wirerelay.wire import jsontext
from wirerelay.wire.media import is_raw_audio

_CONTENT_TYPES = ("text", "image", "audio", "video", "document")


def decode_step(step: wire.Step | wire.Content, at: Path, job: Job) -> list[Part]:
    if isinstance(step, wire.UserInput | wire.ModelOutput | wire.SystemInput):
        if isinstance(step.content, str):
            return [Text((*at, "content"), step.content)]
        parts: list[Part] = []
        for index, content in enumerate(step.content):
            parts += decode_step(content, (*at, "content", index), job)
        return parts
    if isinstance(step, wire.TextContent | wire.MediaContent):
        return [*_content(step, at, job)]
    if isinstance(step, wire.FunctionCall):
        return [decode_call(step, at, job)]
    if isinstance(step, wire.FunctionResult):
        content_parts = _result_content(step.result, (*at, "result"), job)
        return [Result(at, step.call_id, content_parts, step.name or "", bool(step.is_error))]
    if isinstance(step, wire.ThoughtStep):
        texts = [
            summary_text(item, (*at, "summary", index), job) for index, item in enumerate(step.summary or ())
        ]
        return [Thought(at, "".join(texts), signature_in(step.signature, (*at, "signature"), job))]
    if isinstance(step, wire.CodeCall | wire.CodeResult):
        return [decode_code(step, at, job)]
    report_hosted_losses(step, at, job)
    if isinstance(step, wire.SearchCall):
        return [Search(at, step.id, (step.arguments and step.arguments.queries) or [])]
    return []


def decode_call(step: wire.FunctionCall, at: Path, job: Job) -> Call:
    arguments = jsontext.present(step.arguments)
    signature = signature_in(step.signature, (*at, "signature"), job) if step.signature else None
    return Call(
        at, step.id, step.name, jsontext.text_of(arguments) if arguments else "{}", signature=signature
    )


def decode_code(step: wire.CodeCall | wire.CodeResult, at: Path, job: Job) -> Code | CodeResult:
    decoded: Code | CodeResult
    if isinstance(step, wire.CodeCall):
        decoded = Code(at, str(step.id or ""), "")
    else:
        decoded = CodeResult(at, str(step.call_id or ""), "")
    continue_code(decoded, step, at, job)
    return decoded


def continue_code(decoded: Code | CodeResult, piece: wire.HostedStep, at: Path, job: Job) -> None:
    """A piece is the step itself, or one of its deltas."""
    if piece.signature:
        job.report(
            "signature_omitted", (*at, "signature"), "the signature of code that was run is not carried"
        )
    if isinstance(decoded, CodeResult):
        decoded.failed = decoded.failed or bool(piece.is_error)
        for part in _result_content(piece.result, (*at, "result"), job):
            if isinstance(part, Text):
                decoded.output += part.text
            else:
                job.report(
                    "unsupported_media_type", part.at, "only the text of the code's result is converted"
                )
    elif isinstance(piece.arguments, dict):
        decoded.code += str(piece.arguments.get("code") or "")
        if str(piece.arguments.get("language")).lower() == "bash":
            decoded.language = "bash"


def summary_text(content: wire.Content, at: Path, job: Job) -> str:
    if isinstance(content, wire.TextContent):
        return content.text
    job.report("reasoning_omitted", at, "only the text of a thought is converted")
    return ""


def report_hosted_losses(
    step: wire.SearchCall | wire.SearchResult | wire.HostedStep, at: Path, job: Job
) -> None:
    if isinstance(step, wire.HostedStep):
        name = step.__struct_config__.tag
        job.report("hosted_step_omitted", at, f"`{name}`, a step that Google ran, is not converted")
        return
    if step.signature:
        job.report("signature_omitted", (*at, "signature"), "the signature of a search is not carried")
    if isinstance(step, wire.SearchResult) and (step.result or step.is_error):
        job.report("hosted_step_omitted", at, "Google's search suggestions are not converted")


def decode_media(content: wire.MediaContent, at: Path, job: Job) -> Media | None:
    mime = content.mime_type
    if isinstance(content, wire.AudioContent):
        mime = _audio_type(content)
    if content.data:
        return inline_media(at, mime, content.data, content.MODALITY)
    if content.uri:
        return linked_media(at, mime, content.uri, content.MODALITY)
    job.report("content_omitted", at, "the media has neither `data` nor `uri`")
    return None


def _audio_type(audio: wire.AudioContent) -> str | None:
    """Elsewhere the rate of raw samples is a parameter of their type. A file's header has its own."""
    if not (audio.sample_rate and is_raw_audio(audio.mime_type)):
        return audio.mime_type
    channels = f";channels={audio.channels}" if (audio.channels or 1) > 1 else ""
    return f"audio/L16;codec=pcm;rate={audio.sample_rate}{channels}"


def decode_citations(
    annotations: Sequence[wire.Annotation], offsets: Offsets, skipped: int, at: Path, job: Job
) -> list[Citation]:
    """`skipped` is the number of bytes in `offsets` before the text that the annotations are on."""
    citations = []
    for index, note in enumerate(annotations):
        place = (*at, "annotations", index)
        is_file = note.type == "file_citation"
        if not is_file and (note.type != "url_citation" or not note.url):
            job.report("citation_omitted", place, "the source is neither a web page nor a document")
        elif span := offsets.in_characters(skipped + note.start_index, skipped + note.end_index):
            passage = Passage(note.document_uri, note.source, note.page_number) if is_file else None
            citations.append(Citation(place, note.url or "", note.title or note.file_name, *span, passage))
        else:
            job.report("citation_omitted", place, TOO_FAR)
    return citations


def _content(content: wire.TextContent | wire.MediaContent, at: Path, job: Job) -> list[Text | Media]:
    if isinstance(content, wire.MediaContent):
        media = decode_media(content, at, job)
        return [media] if media else []
    text = Text(at, content.text)
    if content.annotations:
        text.citations = decode_citations(content.annotations, Offsets(content.text), 0, at, job)
    return [text]


def _result_content(result: Any, at: Path, job: Job) -> list[Text | Media]:
    """A result is a string, a list of content, or any other JSON."""
    if result is None or isinstance(result, str):
        return [Text(at, result or "")]
    if not isinstance(result, list) or not all(_is_content(item) for item in result):
        return [Text(at, jsontext.encode(result).decode())]
    parts: list[Text | Media] = []
    for index, item in enumerate(result):
        known = {name: item[name] for name in ("type", "text", "data", "uri", "mime_type") if name in item}
        try:
            parts += _content(msgspec.convert(known, wire.Content), (*at, index), job)
        except msgspec.ValidationError:
            parts.append(Text((*at, index), jsontext.encode(item).decode()))
            continue
        for name, value in item.items():
            if value and name not in known:
                job.report("field_omitted", (*at, index, name), f"`{name}` is not converted")
    return parts


def _is_content(item: Any) -> bool:
    return isinstance(item, dict) and item.get("type") in _CONTENT_TYPES
