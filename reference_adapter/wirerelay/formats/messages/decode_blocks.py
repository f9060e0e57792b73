"""Content blocks into parts, for requests and replies alike."""

import base64
from collections.abc import Sequence
from typing import Any

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import (
    Call,
    Media,
    Modality,
    Part,
    Result,
    Signature,
    Text,
    Thought,
)
from wirerelay.canonical.paths import Path
from wirerelay.errors import PayloadError
from wirerelay.formats.messages import blocks, code_execution
from wirerelay.formats.messages.search import SearchSteps, decode_citations
from wirerelay.wire import jsontext
from wirerelay.wire.media import mime_of_name, usual_mime


def decode_blocks(
    content: Sequence[blocks.Block | blocks.ToolReferenceBlock], at: Path, markers: list[Path], job: Job
) -> list[Part]:
    """`markers` gains the place of each cache marker."""
    parts: list[Part] = []
    searches = None
    for index, block in enumerate(content):
        here = (*at, index)
        if type(block) is blocks.TextBlock:
            text = Text(here, block.text)
            if block.citations:
                places = [((*here, "citations", n), cited) for n, cited in enumerate(block.citations)]
                text.citations = decode_citations(places, 0, len(block.text), job)
            if block.cache_control:
                text.cache = _marker(block.cache_control, here, markers)
            parts.append(text)
        elif type(block) is blocks.ToolUseBlock:
            call = decode_call(block, here, job)
            if block.cache_control:
                call.cache = _marker(block.cache_control, here, markers)
            parts.append(call)
        elif type(block) is blocks.ToolResultBlock:
            parts.append(_result(block, here, markers, job))
        elif type(block) is blocks.ThinkingBlock:
            signature = (
                Signature("messages", block.signature, (*here, "signature")) if block.signature else None
            )
            parts.append(Thought(here, block.thinking, signature))
        elif type(block) is blocks.RedactedThinkingBlock:
            parts.append(Thought(here, "", redacted_signature(block, here)))
        elif isinstance(block, blocks.ImageBlock | blocks.DocumentBlock | blocks.SearchResultBlock):
            attached = _attachment(block, here, markers, job)
            if block.cache_control and attached:
                attached[-1].cache = _marker(block.cache_control, here, markers)
            if type(block) is blocks.DocumentBlock and block.context:
                job.report(
                    "field_omitted", (*here, "context"), "the context arrives as text before its document"
                )
                parts.append(Text((*here, "context"), f"[Document context: {block.context}]"))
            parts += attached
        elif isinstance(block, blocks.ToolReferenceBlock):
            # Left out, it would make a tool search look as if it had found nothing.
            job.report("field_omitted", here, "the tool is offered from the start, and text names it here")
            parts.append(Text(here, f"[The tool `{block.tool_name}` can now be called.]"))
        elif type(block) is blocks.ServerToolUseBlock and block.name in code_execution.LANGUAGES:
            parts.append(code_execution.decode_code(block, here))
        elif isinstance(block, code_execution.RESULTS):
            parts.append(code_execution.decode_result(block, here, job))
        else:
            searches = searches or SearchSteps(job)
            if type(block) is blocks.ServerToolUseBlock:
                if search := searches.begin(block, here):
                    parts.append(search)
            else:
                searches.complete(block, here)
    return parts


def decode_call(block: blocks.ToolUseBlock, at: Path, job: Job) -> Call:
    if block.caller and block.caller.get("type") != "direct":
        job.report("field_omitted", (*at, "caller"), "only Messages says that hosted code made a call")
    arguments = jsontext.present(block.input)
    return Call(at, block.id, block.name, jsontext.text_of(arguments) if arguments else "")


def redacted_signature(block: blocks.RedactedThinkingBlock, at: Path) -> Signature:
    return Signature("messages", block.data, at, redacted=True)


def _marker(marker: Json, at: Path, markers: list[Path]) -> Json:
    markers.append((*at, "cache_control"))
    return marker


def _result(block: blocks.ToolResultBlock, at: Path, markers: list[Path], job: Job) -> Result:
    content: Any  # the types of these blocks give only text and media
    if isinstance(block.content, list):
        content = decode_blocks(block.content, (*at, "content"), markers, job)
    else:
        content = [Text((*at, "content"), block.content)] if block.content else []
    result = Result(at, block.tool_use_id, content, "", block.is_error is True)
    if block.cache_control:
        result.cache = _marker(block.cache_control, at, markers)
    return result


def _attachment(
    block: blocks.ImageBlock | blocks.DocumentBlock | blocks.SearchResultBlock,
    at: Path,
    markers: list[Path],
    job: Job,
) -> list[Text | Media]:
    if isinstance(block, blocks.ImageBlock):
        return _media(block.source, "image", None, at, job)
    if block.citations and block.citations.get("enabled"):
        job.report("citation_omitted", (*at, "citations"), f"{job.target} does not cite the client's sources")
    if isinstance(block, blocks.SearchResultBlock):
        job.report("field_omitted", at, "a search result arrives as text, and cannot be cited")
        label = f"[Search result: {block.title} ({block.source})]"
        return _labelled(label, block.content, at, (*at, "content"), markers, job)
    if block.source.type != "content":
        return _media(block.source, "document", block.title, at, job)
    content = block.source.content or []
    content = [blocks.TextBlock(text=content)] if isinstance(content, str) else content
    job.report("field_omitted", at, "a document of blocks arrives as those blocks, and cannot be cited")
    title = block.title and f"[Document: {block.title}]"
    return _labelled(title, content, at, (*at, "source", "content"), markers, job)


def _labelled(
    label: str | None, content: Sequence[blocks.Block], at: Path, inner: Path, markers: list[Path], job: Job
) -> list[Text | Media]:
    parts = [part for part in decode_blocks(content, inner, markers, job) if isinstance(part, Text | Media)]
    return [Text(at, label + "\n"), *parts] if label else parts


def _media(
    source: blocks.MediaSource, modality: Modality, name: str | None, at: Path, job: Job
) -> list[Text | Media]:
    media = Media(at, modality, source.media_type and usual_mime(source.media_type), name=name)
    if source.type == "base64":
        media.inline = source.data
    elif source.type == "text":
        media.mime = media.mime or "text/plain"
        media.inline = None if source.data is None else base64.b64encode(source.data.encode()).decode()
    elif source.type == "url":
        media.url, by_name = source.url, mime_of_name(source.url or "") or ""
        if modality == "document":
            media.mime = "application/pdf"  # the only kind of document that Anthropic fetches
        elif by_name.startswith("image/"):
            media.mime = by_name
    elif source.type == "file":
        media.file_id = source.file_id
    else:
        job.report("content_omitted", at, f"a source of type `{source.type[:64]}` is not converted")
        return []
    if media.data is None and not media.url and not media.file_id:
        raise PayloadError(f"the {source.type} source is empty", job.as_written((*at, "source")))
    return [media]
