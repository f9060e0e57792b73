"""What several formats say in the same way, read once."""

import re
from collections.abc import Callable
from typing import Any

from wireproof.core.facts import Call, Citation, DocumentCitation, Fact, Schema, Stop, Tool, ToolName
from wireproof.core.payload import Json, Unreadable, parse_json
from wireproof.formats.base.nodes import Node

# Whether an error says "the prompt is too long" in the way that a format's clients look for.
SignalsOverflow = Callable[[Node], bool]

_DOCUMENT_NAMES = ("document_title", "title", "filename", "file_name", "file_id", "document_uri", "uri")


def function_tool(node: Node, schema_field: str, namespace: str | None = None) -> Fact:
    tool = node.say("tool.definition", Tool(ToolName(node.text("name"), namespace)))
    node.field("tool.description", "description", owner=tool)
    schema(node, "tool.schema", schema_field, owner=tool)
    return tool


def schema(node: Node, kind: str, name: str, *, openapi: bool = False, owner: Fact | None = None) -> None:
    if (body := node.take(name)) is not None:
        node.say(kind, Schema(body, openapi), name, owner=owner)


def arguments(value: object) -> Any:
    """A call's arguments, parsed. No arguments and empty arguments are the same."""
    if not isinstance(value, str):
        return {} if value is None else value
    try:
        return {} if value.strip() in ("", "null") else parse_json(value)  # Groq sends null
    except Unreadable:
        return value


def call(node: Node, call_id: str, name: ToolName, given: object, *, custom: bool = False) -> Fact:
    value = Call(call_id or None, name, (given or "") if custom else arguments(given), custom)
    return node.say("tool.call", value, role="assistant")


def tool_choice(node: Node, at: str | None, mode: str, name: str | None = None) -> None:
    """`mode` is auto, none, required, named or hosted. Auto is every format's default."""
    if mode and mode != "auto":
        node.say("tool.choice", (mode, name), at)


def url_citation(node: Node, text: str | bytes) -> None:
    """Offsets count whatever `text` is made of: characters or bytes."""
    span = text[node.count("start_index") : node.count("end_index")]
    words = span if isinstance(span, str) else span.decode(errors="replace")
    node.say("citation", Citation(node.text("url"), node.text("title") or None, words))


def document_citation(node: Node, text: str | bytes) -> None:
    """Without offsets into `text`, it supports all of it."""
    end = next((node.peek(name) for name in ("end_index", "index") if type(node.peek(name)) is int), None)
    start = node.peek("start_index")
    span = text[start if type(start) is int else 0 : end]
    words = span if isinstance(span, str) else span.decode(errors="replace")
    fact = node.whole("citation.document")
    fact.value = cited_document(fact.value, words, fact.value)


def cited_document(document: Json, span: str, written: object) -> DocumentCitation:
    names = tuple(str(document[name]) for name in _DOCUMENT_NAMES if document.get(name))
    # Interactions has the document's words in `source`, where a Messages search result has its address.
    quote = document.get("cited_text") or document.get("text") or document.get("source") or ""
    return DocumentCitation(names, span, str(quote), written)


def service_tier(node: Node, name: str, *, unset: str) -> None:
    """`unset` is the tier, in the judge's words, that says nothing here."""
    tier = node.text(name).lower().removeprefix("service_tier_")
    tier = "standard" if tier in ("default", "standard_only") else tier
    if tier not in ("", "unspecified", unset):
        node.say("service_tier", tier, name)


def user_location(node: Node, owner: Fact) -> None:
    node.skip("type")
    for name in ("city", "region", "country", "timezone"):
        node.field("hosted.search.location", name, key=name, owner=owner)


def domains(node: Node, owner: Fact, kind: str, name: str) -> None:
    if found := node.strings(name):
        node.say(kind, found, name, owner=owner)


def stop_sequences(node: Node, name: str) -> None:
    if sequences := node.strings(name):
        node.say("setting.stop", sequences, name)


def store(node: Node, *, default: bool) -> None:
    given = node.get("store", bool)
    node.say("state.store", default if given is None else given, "store", optional=given is None)


def stop_state(node: Node, at: str, raw: str, states: dict[str, Stop], otherwise: Stop = "cut") -> Fact:
    """An absent reason reads as `otherwise`, and one that is not in `states` as unknown."""
    if raw:
        node.say("stop.reason", raw, at)
    return node.say("stop.state", states.get(raw, "unknown") if raw else otherwise, at)


def tokens(node: Node, kind: str, name: str, extra: int = 0) -> int:
    """Record a count, with `extra` for what the format's arithmetic keeps apart. Zero says nothing."""
    count = node.count(name) + extra
    if count:
        node.say(kind, count, name)
    return count


def usage_details(node: Node) -> None:
    """Whatever else a usage object counts."""
    for name in [name for name in node.data if name in node.unread]:
        if isinstance(node.data[name], dict):
            usage_details(node.child(name))
        else:
            node.named("usage.detail", name, default=0)


def failure(error: Node, signals_overflow: SignalsOverflow) -> None:
    if signals_overflow(error):
        error.say("error.overflow", True)
    error.field("error.message", "message")
    error.named("error.code", "type", "code", "status", "param")


def says_in_message(pattern: str) -> SignalsOverflow:
    return lambda error: bool(re.search(pattern, str(error.peek("message")), re.IGNORECASE))
