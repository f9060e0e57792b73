"""Walks a payload and emits its facts, and reads what several formats write in the same way.

Invariant: every field is either read or becomes an `unknown` fact. A field of the wrong type counts as
unread, so no payload, however odd, makes a reader raise or hides a leaf.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from msgspec import Struct

from wireproof.core.facts import Call, Citation, DocumentCitation, Fact, Role, Schema, Stop, Tool, ToolName
from wireproof.core.paths import Path
from wireproof.core.payload import Json, Unreadable, parse_json

T = TypeVar("T")

# Claude Code begins its instructions with this. It is for Anthropic's billing, and not for the model.
_BILLING_LINE = re.compile(r"(x-anthropic-billing-header:(?: ?\w+=[^;\s]*;)+)\s*")


def is_blank(value: object) -> bool:
    """Null and empty values say nothing. Zero and false do."""
    return value is None or (not value and isinstance(value, (str, list, dict)))


class Reader(Struct, eq=False):
    """One JSON object. An absent one reads as empty, and is false."""

    data: Json
    path: Path
    present: bool
    unread: set[str]
    spelling: dict[str, str]  # each field's name as it is written, where a format has several spellings
    candidate: int
    facts: list[Fact]  # of the whole payload, as read
    _opened: list["Reader"]
    _spell: Callable[[str], str] | None

    @classmethod
    def of(cls, body: Json, spell: Callable[[str], str] | None) -> "Reader":
        """`spell` folds a format's several spellings of a name into one."""
        return cls({}, (), False, set(), {}, 0, [], [], spell)._open(body, ())

    def _open(self, data: Json, path: Path) -> "Reader":
        spell = self._spell
        spelling = {spell(name): name for name in data} if spell else self.spelling
        node = Reader(data, path, True, set(data), spelling, self.candidate, self.facts, self._opened, spell)
        self._opened.append(node)
        return node

    def close(self) -> list[Fact]:
        """The payload's facts, with each field that nobody read."""
        for node in self._opened:
            if node.unread:
                node.rest("unknown")
        self._opened.clear()  # a cycle, which would wait for the collector
        return self.facts

    def __bool__(self) -> bool:
        return self.present

    def path_to(self, name: str) -> Path:
        return (*self.path, self.spelling.get(name, name))

    def peek(self, name: str) -> Any:
        return self.data.get(self.spelling.get(name, name))

    def skip(self, *names: str) -> None:
        for name in names:
            self.unread.discard(self.spelling.get(name, name))

    def skip_rest(self) -> None:
        self.unread.clear()

    def take(self, name: str) -> Any:
        key = self.spelling.get(name, name)
        self.unread.discard(key)
        return self.data.get(key)

    def get(self, name: str, expected: type[T]) -> T | None:
        key = self.spelling.get(name, name)
        if not isinstance(value := self.data.get(key), expected):
            return None
        self.unread.discard(key)
        return value

    def text(self, name: str) -> str:
        key = self.spelling.get(name, name)
        if not isinstance(value := self.data.get(key), str):
            return ""
        self.unread.discard(key)
        return value

    def count(self, name: str) -> int:
        return self.get(name, int) or 0

    def strings(self, name: str) -> tuple[str, ...]:
        """A list of strings, or one string, in an order that makes equal sets equal."""
        if not (value := self.take(name)):
            return ()
        return tuple(sorted({str(item) for item in (value if isinstance(value, list) else [value]) if item}))

    def child(self, name: str) -> "Reader":
        key = self.spelling.get(name, name)
        path = (*self.path, key)
        if not isinstance(data := self.data.get(key), dict):
            return Reader({}, path, False, set(), {}, self.candidate, self.facts, self._opened, self._spell)
        self.unread.discard(key)
        return self._open(data, path)

    def children(self, name: str) -> list["Reader"]:
        """The objects of a list. A lone object counts as a list of one, as Gemini has it."""
        key = self.spelling.get(name, name)
        if not isinstance(items := self.data.get(key), list):
            return [self.child(name)] if isinstance(items, dict) else []
        self.unread.discard(key)
        nodes = []
        for index, item in enumerate(items):
            path = (*self.path, key, index)
            if isinstance(item, dict):
                nodes.append(self._open(item, path))
            elif not is_blank(item):
                self.facts.append(Fact("unknown", item, path, key=name, candidate=self.candidate))
        return nodes

    def emit(
        self,
        kind: str,
        value: object,
        at: str | None = None,
        *,
        role: Role | None = None,
        key: Hashable = None,
        owner: Fact | None = None,
        optional: bool = False,
    ) -> Fact:
        """Record a fact about this object, or about its field `at`."""
        path = self.path if at is None else self.path_to(at)
        fact = Fact(kind, value, path, role, key, owner, self.candidate, optional)
        self.facts.append(fact)
        return fact

    def field(
        self,
        kind: str,
        name: str,
        *,
        default: object = None,
        role: Role | None = None,
        key: Hashable = None,
        owner: Fact | None = None,
    ) -> Fact | None:
        """Record a field as it stands, unless it is blank or at the `default` that all formats share."""
        if name not in self.data and name not in self.spelling:
            return None
        if is_blank(value := self.take(name)) or value == default:
            return None
        return self.emit(kind, value, name, role=role, key=key, owner=owner)

    def named(self, kind: str, *names: str, default: object = None, owner: Fact | None = None) -> None:
        """Record fields that have no kind of their own, each under its name."""
        for name in names:
            if name in self.data or name in self.spelling:
                self.field(kind, name, default=default, key=name, owner=owner)

    def emit_text(self, name: str, role: Role, *, kind: str = "", owner: Fact | None = None) -> Fact | None:
        """Record a text. Its kind follows from who says it, unless one is given."""
        if not (text := self.text(name)):
            return None
        kind = kind or ("tool.result.value" if owner else "instruction" if role == "system" else "text")
        if kind == "instruction" and (line := _BILLING_LINE.match(text)):
            self.emit("billing_line", line[1], name, role=role)
            text = text[line.end() :]
        return self.emit(kind, text, name, role=role, owner=owner) if text else None

    def whole(
        self, kind: str, role: Role | None = None, *, key: Hashable = None, owner: Fact | None = None
    ) -> Fact:
        """Record all that is still unread as one fact."""
        value = {k: v for k, v in self.data.items() if k in self.unread and v is not None}
        self.skip_rest()
        return self.emit(kind, value, role=role, key=key, owner=owner)

    def rest(self, kind: str, owner: Fact | None = None) -> None:
        """Record each unread field as a fact of its own."""
        if self.unread:
            names = self.spelling or self.data
            self.named(kind, *(n for n in names if self.spelling.get(n, n) in self.unread), owner=owner)


# Whether an error says "the prompt is too long" in the way that a format's clients look for.
SignalsOverflow = Callable[[Reader], bool]

_PAGES = ("page_number", "pageNumber", "start_page_number")
_DOCUMENT_NAMES = ("document_title", "title", "filename", "file_name", "file_id", "document_uri", "uri")


def function_tool(node: Reader, schema_field: str, namespace: str | None = None) -> Fact:
    tool = node.emit("tool.definition", Tool(ToolName(node.text("name"), namespace)))
    node.field("tool.description", "description", owner=tool)
    schema(node, "tool.schema", schema_field, owner=tool)
    return tool


def schema(node: Reader, kind: str, name: str, *, openapi: bool = False, owner: Fact | None = None) -> None:
    if (body := node.take(name)) is not None:
        # The empty schema asks for nothing that JSON mode does not.
        is_vacuous = kind == "output.schema" and body == {}
        node.emit(kind, Schema(body, openapi), name, owner=owner, optional=is_vacuous)


def arguments(value: object) -> Any:
    """A call's arguments, parsed. No arguments and empty arguments are the same."""
    if not isinstance(value, str):
        return {} if value is None else value
    try:
        return {} if value.strip() in ("", "null") else parse_json(value)  # Groq sends null
    except Unreadable:
        return value


def call(node: Reader, call_id: str, name: ToolName, given: object, *, custom: bool = False) -> Fact:
    value = Call(call_id or None, name, (given or "") if custom else arguments(given), custom)
    return node.emit("tool.call", value, role="assistant")


def tool_choice(node: Reader, at: str | None, mode: str, name: str | None = None) -> None:
    """`mode` is auto, none, required, named or hosted. Auto is every format's default."""
    if mode and mode != "auto":
        node.emit("tool.choice", (mode, name), at)


def url_citation(node: Reader, text: str | bytes) -> None:
    """Offsets count whatever `text` is made of: characters or bytes."""
    span = text[node.count("start_index") : node.count("end_index")]
    words = span if isinstance(span, str) else span.decode(errors="replace")
    node.emit("citation", Citation(node.text("url"), node.text("title") or None, words))


def document_citation(node: Reader, text: str | bytes) -> None:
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
    page = next((document[name] for name in _PAGES if type(document.get(name)) is int), None)
    return DocumentCitation(names, span, str(quote), written, page)


def service_tier(node: Reader, name: str, *, unset: str) -> None:
    """`unset` is the tier, in the judge's words, that says nothing here."""
    tier = node.text(name).lower().removeprefix("service_tier_")
    tier = "standard" if tier in ("default", "standard_only") else tier
    if tier not in ("", "unspecified", unset):
        node.emit("service_tier", tier, name)


def user_location(node: Reader, owner: Fact) -> None:
    node.skip("type")
    for name in ("city", "region", "country", "timezone"):
        node.field("hosted.search.location", name, key=name, owner=owner)


def domains(node: Reader, owner: Fact, kind: str, name: str) -> None:
    if found := node.strings(name):
        node.emit(kind, found, name, owner=owner)


def stop_sequences(node: Reader, name: str) -> None:
    if sequences := node.strings(name):
        node.emit("setting.stop", sequences, name)


def store(node: Reader, *, default: bool) -> None:
    given = node.get("store", bool)
    node.emit("state.store", default if given is None else given, "store", optional=given is None)


@contextmanager
def document_parts(node: Reader) -> Iterator[None]:
    """What is read meanwhile makes up one document."""
    start = len(node.facts)
    yield
    for fact in node.facts[start:]:
        fact.in_document = True


def stop_state(node: Reader, at: str, raw: str, states: dict[str, Stop], otherwise: Stop = "cut") -> Fact:
    """An absent reason reads as `otherwise`, and one that is not in `states` as unknown."""
    if raw:
        node.emit("stop.reason", raw, at)
    return node.emit("stop.state", states.get(raw, "unknown") if raw else otherwise, at)


def tokens(node: Reader, kind: str, name: str, extra: int = 0) -> int:
    """Record a count, with `extra` for what the format's arithmetic keeps apart. Zero says nothing."""
    count = node.count(name) + extra
    if count:
        node.emit(kind, count, name)
    return count


def cache_lifetime(node: Reader, name: str, lifetime: str) -> None:
    if count := node.count(name):
        node.emit("usage.cache_lifetime", count, name, key=lifetime)


def usage_details(node: Reader) -> None:
    """Whatever else a usage object counts."""
    for name in [name for name in node.data if name in node.unread]:
        if isinstance(node.data[name], dict):
            usage_details(node.child(name))
        else:
            node.named("usage.detail", name, default=0)


def failure(error: Reader, signals_overflow: SignalsOverflow) -> None:
    if signals_overflow(error):
        error.emit("error.overflow", True)
    error.field("error.message", "message")
    error.named("error.code", "type", "code", "status", "param")


def message_matches(pattern: str) -> SignalsOverflow:
    return lambda error: bool(re.search(pattern, str(error.peek("message")), re.IGNORECASE))
