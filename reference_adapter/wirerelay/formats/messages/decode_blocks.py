"""Content blocks into parts, for requests and replies alike."""

import base64
from collections.abc import Sequence
from typing import Any

from wirerelay.conversion import Conversion
from wirerelay.errors import PayloadError
from wirerelay.formats.messages import wire
from wirerelay.formats.messages.hosted import (
    LANGUAGES,
    RESULTS,
    SearchSteps,
    decode_citations,
    decode_code,
    decode_result,
)
from wirerelay.model.names import Json, Path
from wirerelay.model.parts import Media, Modality, Part, Signature, Text, Thought, ToolCall, ToolResult
from wirerelay.wire import jsontext
from wirerelay.wire.media import mime_of_name, usual_mime


def decode_blocks(
    content: Sequence[wire.Block | wire.ToolReferenceBlock], at: Path, markers: list[Path], ctx: Conversion
) -> list[Part]:
    """`markers` gains the place of each cache marker."""
    parts: list[Part] = []
    searches = None
    for index, block in enumerate(content):
        here = (*at, index)
        if type(block) is wire.TextBlock:
            text = Text(here, block.text)
            if block.citations:
                places = [((*here, "citations", n), cited) for n, cited in enumerate(block.citations)]
                text.citations = decode_citations(places, 0, len(block.text), ctx)
            if block.cache_control:
                text.cache = _marker(block.cache_control, here, markers)
            parts.append(text)
        elif type(block) is wire.ToolUseBlock:
            call = decode_call(block, here, ctx)
            if block.cache_control:
                call.cache = _marker(block.cache_control, here, markers)
            parts.append(call)
        elif type(block) is wire.ToolResultBlock:
            parts.append(_result(block, here, markers, ctx))
        elif type(block) is wire.ThinkingBlock:
            signature = (
                Signature("messages", block.signature, (*here, "signature")) if block.signature else None
            )
            parts.append(Thought(here, block.thinking, signature))
        elif type(block) is wire.RedactedThinkingBlock:
            parts.append(Thought(here, "", redacted_signature(block, here)))
        elif isinstance(block, wire.ImageBlock | wire.DocumentBlock | wire.SearchResultBlock):
            attached = _attachment(block, here, markers, ctx)
            if block.cache_control and attached:
                attached[-1].cache = _marker(block.cache_control, here, markers)
            if type(block) is wire.DocumentBlock and block.context:
                ctx.report(
                    "field_omitted", (*here, "context"), "the context arrives as text before its document"
                )
                parts.append(Text((*here, "context"), f"[Document context: {block.context}]"))
            parts += attached
        elif isinstance(block, wire.ToolReferenceBlock):
            # Left out, it would make a tool search look as if it had found nothing.
            ctx.report("field_omitted", here, "the tool is offered from the start, and text names it here")
            parts.append(Text(here, f"[The tool `{block.tool_name}` can now be called.]"))
        elif type(block) is wire.ServerToolUseBlock and block.name in LANGUAGES:
            parts.append(decode_code(block, here))
        elif isinstance(block, RESULTS):
            parts.append(decode_result(block, here, ctx))
        else:
            searches = searches or SearchSteps(ctx)
            if type(block) is wire.ServerToolUseBlock:
                if search := searches.begin(block, here):
                    parts.append(search)
            else:
                searches.complete(block, here)
    return parts


def decode_call(block: wire.ToolUseBlock, at: Path, ctx: Conversion) -> ToolCall:
    if block.caller and block.caller.get("type") != "direct":
        ctx.report("field_omitted", (*at, "caller"), "only Messages says that hosted code made a call")
    return ToolCall(at, block.id, block.name, jsontext.text_of(block.input, ""))


def redacted_signature(block: wire.RedactedThinkingBlock, at: Path) -> Signature:
    return Signature("messages", block.data, at, redacted=True)


def _marker(marker: Json, at: Path, markers: list[Path]) -> Json:
    markers.append((*at, "cache_control"))
    return marker


def _result(block: wire.ToolResultBlock, at: Path, markers: list[Path], ctx: Conversion) -> ToolResult:
    content: Any  # the types of these blocks give only text and media
    if isinstance(block.content, list):
        content = decode_blocks(block.content, (*at, "content"), markers, ctx)
    else:
        content = [Text((*at, "content"), block.content)] if block.content else []
    result = ToolResult(at, block.tool_use_id, content, "", block.is_error is True)
    if block.cache_control:
        result.cache = _marker(block.cache_control, at, markers)
    return result


def _attachment(
    block: wire.ImageBlock | wire.DocumentBlock | wire.SearchResultBlock,
    at: Path,
    markers: list[Path],
    ctx: Conversion,
) -> list[Text | Media]:
    if isinstance(block, wire.ImageBlock):
        return _media(block.source, "image", None, at, ctx)
    if block.citations and block.citations.get("enabled"):
        ctx.report("citation_omitted", (*at, "citations"), f"{ctx.target} does not cite the client's sources")
    if isinstance(block, wire.SearchResultBlock):
        ctx.report("field_omitted", at, "a search result arrives as text, and cannot be cited")
        label = f"[Search result: {block.title} ({block.source})]"
        return _labelled(label, block.content, at, (*at, "content"), markers, ctx)
    if block.source.type != "content":
        return _media(block.source, "document", block.title, at, ctx)
    content = block.source.content or []
    content = [wire.TextBlock(text=content)] if isinstance(content, str) else content
    ctx.report("field_omitted", at, "a document of blocks arrives as those blocks, and cannot be cited")
    title = block.title and f"[Document: {block.title}]"
    return _labelled(title, content, at, (*at, "source", "content"), markers, ctx)


def _labelled(
    label: str | None,
    content: Sequence[wire.Block],
    at: Path,
    inner: Path,
    markers: list[Path],
    ctx: Conversion,
) -> list[Text | Media]:
    parts = [part for part in decode_blocks(content, inner, markers, ctx) if isinstance(part, Text | Media)]
    return [Text(at, label + "\n"), *parts] if label else parts


def _media(
    source: wire.MediaSource, modality: Modality, name: str | None, at: Path, ctx: Conversion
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
        ctx.report("content_omitted", at, f"a source of type `{source.type[:64]}` is not converted")
        return []
    if media.data is None and not media.url and not media.file_id:
        raise PayloadError(f"the {source.type} source is empty", ctx.as_written((*at, "source")))
    return [media]
