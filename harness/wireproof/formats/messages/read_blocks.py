"""Reads Anthropic's content blocks, which have one shape in requests and in replies."""

from wireproof.core.facts import Citation, Fact, Media, Result, Role, ToolName
from wireproof.formats.base import media, statements
from wireproof.formats.base.media import Modality
from wireproof.formats.base.nodes import Node


def read_content(node: Node, name: str, role: Role, owner: Fact | None = None) -> None:
    node.words(name, role, owner=owner)
    for block in node.children(name):
        marker = block.child("cache_control")
        fact = _block(block, role, owner)
        cache_marker(marker, owner or fact)


def cache_marker(marker: Node, owner: Fact | None) -> None:
    if marker:
        marker.skip("type")
        marker.say("cache.marker", marker.text("ttl") or "5m", owner=owner)


def _block(block: Node, role: Role, owner: Fact | None) -> Fact | None:
    if block.peek("caller") == {"type": "direct"}:
        block.skip("caller")
    match block.text("type"):
        case "text":
            _citations(block)
            return block.words("text", role, owner=owner)
        case "image":
            return _media(block, "image", role, owner)
        case "document":
            return _media(block, "document", role, owner)
        case "thinking":
            thought = block.words("thinking", role, kind="reasoning.text")
            if signature := block.text("signature"):
                block.say("signature", signature, "signature", role=role, key=block.text("thinking"))
            return thought
        case "redacted_thinking":
            return block.say("signature", block.text("data"), role=role)
        case "tool_use":
            return statements.call(block, block.text("id"), ToolName(block.text("name")), block.take("input"))
        case "tool_result":
            result = block.say("tool.result", Result(block.text("tool_use_id") or None), role="tool")
            block.field("tool.result.error", "is_error", default=False, owner=result)
            read_content(block, "content", "tool", result)
            return result
        case "server_tool_use" if block.peek("name") == "web_search":
            query = block.child("input").text("query")
            block.skip("id", "name")
            return block.say("search.query", query) if query else None
        case "web_search_tool_result":
            block.skip("tool_use_id")
            return block.whole("search.result")
        case other:
            block.skip("id", "tool_use_id")
            return block.whole("hosted.step", role, key=other, owner=owner)


def _citations(block: Node) -> None:
    """A citation has no offsets: it supports its whole block."""
    for citation in block.children("citations"):
        if citation.text("type") == "web_search_result_location":
            cited = Citation(citation.text("url"), citation.text("title") or None, block.text("text"))
            citation.say("citation", cited)
            citation.named("search.result", "encrypted_index", "cited_text")
        else:
            statements.document_citation(citation, block.text("text"))


def _media(block: Node, modality: Modality, role: Role, owner: Fact | None) -> Fact | None:
    source = block.child("source")
    match source.text("type"):
        case "base64":
            found = media.inline(source.text("data"), source.text("media_type"), modality)
        case "text":
            data = source.text("data").encode(errors="replace")
            found = Media("document", source.text("media_type") or "text/plain", data)
        case "url":
            found = media.linked(source.text("url"), None, modality)
        case "file":
            found = media.stored(source.text("file_id"), None, modality)
        case "content":
            read_content(source, "content", role, owner)
            return _describe(block, None)
        case _:
            return source.whole("hosted.step", role, key=modality, owner=owner)
    return _describe(block, block.say("media", found, role=role, owner=owner))


def _describe(block: Node, fact: Fact | None) -> Fact | None:
    block.field("media.name", "title", owner=fact)
    block.named("setting.option", "context")
    block.named("setting.option", "citations", default={"enabled": False})
    return fact
