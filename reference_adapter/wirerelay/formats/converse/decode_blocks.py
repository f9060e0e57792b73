"""Content blocks into parts, for requests, replies and streams alike."""

from collections.abc import Iterator
from typing import get_args

from wirerelay.conversion import Conversion
from wirerelay.formats.converse import wire
from wirerelay.formats.converse.media import decode_media
from wirerelay.formats.converse.redacted import data_in
from wirerelay.model.names import Format, Json, Path
from wirerelay.model.parts import (
    Citation,
    Code,
    CodeResult,
    Media,
    Modality,
    Part,
    Passage,
    Signature,
    Text,
    Thought,
    ToolCall,
    ToolResult,
)
from wirerelay.wire import jsontext

ISSUER: Format = "messages"  # Claude's signatures are the same on every platform
CODE_TOOL, SEARCH_TOOL = "nova_code_interpreter", "nova_grounding"


def decode_blocks(blocks: list[wire.Block], at: Path, markers: list[Path], ctx: Conversion) -> list[Part]:
    """`markers` gains the place of each cache point."""
    parts: list[Part] = []
    for index, block in enumerate(blocks):
        here = (*at, index)
        if block.text is not None:
            parts.append(Text(here, block.text))
            if block == wire.Block(text=block.text):
                continue
        parts += _parts(block, here, ctx)  # Bedrock wants one field to a block, and a client may set more
        if not block.cache_point:
            continue
        if parts and isinstance(last := parts[-1], Text | Media | ToolCall | ToolResult) and not last.cache:
            last.cache = cache_marker(block.cache_point, here, markers)
        else:
            ctx.report("cache_marker_omitted", here, "the cache point follows nothing that can be marked")
    return parts


def cache_marker(point: wire.CachePoint, at: Path, markers: list[Path]) -> Json:
    markers.append(at)
    return {"type": "ephemeral"} | ({"ttl": point.ttl} if point.ttl else {})


def _parts(block: wire.Block, at: Path, ctx: Conversion) -> Iterator[Part]:
    is_in_reply = at[0] == "output"
    if block.json:
        yield Text(at, jsontext.text_of(block.json))
    if use := block.tool_use:
        arguments = jsontext.text_of(use.input, "")
        yield from (
            hosted_call(use, arguments, at, ctx)
            if is_hosted(use)
            else [ToolCall(at, use.tool_use_id, use.name, arguments)]
        )
    if result := block.tool_result:
        yield from (
            hosted_result(result, at, ctx)
            if is_in_reply or _is_hosted_result(result)
            else [_result(result, at, ctx)]
        )
    if reasoning := block.reasoning_content:
        yield _thought(reasoning, at)
    if cited := block.citations_content:
        text = Text(at, "".join(words.text for words in cited.content))
        places = [((*at, "citationsContent", "citations", n), each) for n, each in enumerate(cited.citations)]
        text.citations = list(decode_citations(places, 0, len(text.text), ctx))
        yield text
    if guarded := block.guard_content:
        ctx.report(
            "field_omitted", (*at, "guardContent"), "it arrives as plain content, which no guardrail reads"
        )
        yield from [Text(at, guarded.text.text)] if guarded.text else []
        yield from [decode_media(guarded.image, "image", at, ctx)] if guarded.image else []
    if found := block.search_result:
        ctx.report("field_omitted", at, "a search result arrives as text, and cannot be cited")
        yield Text(at, f"[Search result: {found.title} ({found.source})]\n")
        yield from (Text(at, words.text) for words in found.content)
    for modality in get_args(Modality):
        if attached := getattr(block, modality):
            if attached.context:
                place = (*at, modality, "context")
                ctx.report("field_omitted", place, "the context arrives as text before its document")
                yield Text(place, f"[Document context: {attached.context}]")
            if attached.source and attached.source.content is not None:
                ctx.report(
                    "field_omitted", at, "a document of blocks arrives as those blocks, and cannot be cited"
                )
                yield from [Text(at, f"[Document: {attached.name}]\n")] if attached.name else []
                yield from (Text(at, words.text) for words in attached.source.content)
                continue
            yield decode_media(attached, modality, at, ctx)


def _result(result: wire.ToolResult, at: Path, ctx: Conversion) -> ToolResult:
    parts = decode_blocks(result.content, (*at, "toolResult", "content"), [], ctx)
    content = [part for part in parts if isinstance(part, Text | Media)]
    for other in (part for part in parts if not isinstance(part, Text | Media)):
        ctx.report("content_omitted", other.at, "a tool's result holds only text and media")
    return ToolResult(at, result.tool_use_id, content, "", result.status == "error")


def _thought(reasoning: wire.Reasoning, at: Path) -> Thought:
    place = (*at, "reasoningContent")
    if reasoning.redacted_content:
        return Thought(at, "", redacted_signature(reasoning.redacted_content, place))
    said = reasoning.reasoning_text or wire.ReasoningText()
    place = (*place, "reasoningText", "signature")
    return Thought(at, said.text, Signature(ISSUER, said.signature, place) if said.signature else None)


def redacted_signature(blob: str, at: Path) -> Signature:
    return Signature(ISSUER, data_in(blob), (*at, "redactedContent"), redacted=True)


def is_hosted(use: wire.ToolUse) -> bool:
    return use.type == "server_tool_use"


def _is_hosted_result(result: wire.ToolResult) -> bool:
    return (result.type or "").startswith("nova_")


def hosted_call(use: wire.ToolUse, arguments: str, at: Path, ctx: Conversion) -> list[Code]:
    code = jsontext.decode(jsontext.object_in(arguments) or "{}").get("snippet")
    if use.name == CODE_TOOL:
        if not isinstance(code, str):
            ctx.report("field_omitted", at, "the step holds no code, and its other input is not converted")
        return [Code(at, use.tool_use_id, code if isinstance(code, str) else "")]
    ctx.report("hosted_step_omitted", at, f"{ctx.target} has no record of `{use.name[:64]}`")
    return []


def hosted_result(result: wire.ToolResult, at: Path, ctx: Conversion) -> list[CodeResult]:
    run = jsontext.decode(result.content[0].json or "null") if len(result.content) == 1 else None
    if result.type == f"{CODE_TOOL}_result" and isinstance(run, dict):
        output = "".join(str(run.get(name) or "") for name in ("stdOut", "stdErr"))
        return [
            CodeResult(at, result.tool_use_id, output, bool(run.get("isError") or result.status == "error"))
        ]
    ctx.report("hosted_step_omitted", at, f"{ctx.target} has no record of `{str(result.type)[:64]}`")
    return []


def decode_citations(
    found: list[tuple[Path, wire.Citation]], start: int, end: int, ctx: Conversion
) -> Iterator[Citation]:
    """Each supports its whole block, which runs from `start` to `end`."""
    for at, cited in found:
        location, quote = cited.location or {}, "".join(words.text for words in cited.source_content or ())
        url, page = location.get("web", {}).get("url"), location.get("documentPage", {}).get("start")
        if isinstance(url, str) and url:
            if quote:
                ctx.report("field_omitted", (*at, "sourceContent"), "the page's own words are not converted")
            yield Citation(at, url, cited.title, start, end)
        elif cited.source or cited.title or quote:
            ctx.report("field_omitted", at, "only Converse numbers a request's documents in this way")
            passage = Passage(cited.source, quote or None, page if type(page) is int else None)
            yield Citation(at, "", cited.title, start, end, passage)
        else:
            ctx.report("citation_omitted", at, "the citation names no source")
