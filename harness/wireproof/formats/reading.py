"""Turns a payload of any format and phase into facts."""

from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from wireproof.formats import paths
from wireproof.formats.facts import Fact
from wireproof.formats.findings import Finding
from wireproof.formats.folding import Fold
from wireproof.formats.gemini.casing import camel
from wireproof.formats.names import Format, Phase, check_format, check_phase
from wireproof.formats.nodes import Node, Sheet
from wireproof.formats.payload import Event, Json, Payload, Unreadable

# A traffic run compares one source with five outputs. It is read once.
_READINGS: "WeakKeyDictionary[Payload, dict[tuple[Format, Phase], Reading]]" = WeakKeyDictionary()


@dataclass
class Reading:
    format: Format
    body: Any  # a stream's is folded into the unary shape, and the facts' paths lead into that
    facts: list[Fact]
    fold: Fold | None = None
    events: list[Event] = field(default_factory=list)

    @property
    def cut(self) -> bool:
        """The stream stops without its format's mark of an end."""
        return self.fold is not None and not self.fold.ended

    @property
    def conflicts(self) -> list[Finding]:
        return self.fold.conflicts if self.fold else []

    def of(self, *kinds: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.kind in kinds]

    def first(self, kind: str) -> Fact | None:
        return next((fact for fact in self.facts if fact.kind == kind), None)

    def locate(self, path: paths.Path) -> str:
        """A fact's path as it stands in the payload that was given."""
        return paths.show(self.fold.to_stream(path, self.events) if self.fold else path)


def read(
    payload: object,
    *,
    format: str,
    phase: str,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
) -> Reading:
    """Raises `Unreadable` for a payload that does not parse, except an error: a proxy's may be a page."""
    given, key = Payload.of(payload), (check_format(format), check_phase(phase))
    known = _READINGS.setdefault(given, {})
    if key not in known:
        known[key] = _read(given, *key)
    reading = known[key]
    if status is None and not headers:
        return reading
    return Reading(reading.format, reading.body, reading.facts + _transport(status, headers or {}))


def fold(payload: object, *, format: str) -> Json:
    """A stream as the unary reply that a client would assemble from it."""
    return _fold(Payload.of(payload).events, check_format(format)).body


def _module(format: Format, name: str) -> ModuleType:
    return import_module(f"wireproof.formats.{format}.{name}")


def _fold(events: list[Event], format: Format) -> Fold:
    folded: Fold = _module(format, "fold").fold(events)
    return folded


def _read(payload: Payload, format: Format, phase: Phase) -> Reading:
    folded = _fold(payload.events, format) if phase == "stream" else None
    body = folded.body if folded else _error_body(payload) if phase == "error" else payload.json
    if not isinstance(body, dict):
        raise Unreadable(f"a {phase} is a JSON object, not {type(body).__name__}")
    sheet = Sheet(camel if format == "gemini" else None)
    root = Node(body, (), sheet)
    if phase == "request":
        _module(format, "read_request").read_request(root)
        _pair_results(sheet.facts)
    elif phase == "error":
        _module(format, "read_reply").read_error(root)
    else:
        _module(format, "read_reply").read_response(root)
    return Reading(format, body, sheet.close(), folded, payload.events if folded else [])


def _error_body(payload: Payload) -> object:
    try:
        body = payload.json
    except Unreadable:
        return {}
    # Gemini wraps the error of a stream without `alt=sse` in an array.
    return body[0] if isinstance(body, list) and len(body) == 1 else body


def _transport(status: int | None, headers: Mapping[str, str]) -> list[Fact]:
    facts = [] if status is None else [Fact("error.status", status, ("status",))]
    for name, value in headers.items():
        if name.lower() == "retry-after":
            facts.append(Fact("error.retry_after", str(value), ("headers", name)))
    return facts


def _pair_results(facts: list[Fact]) -> None:
    """Makes each call the owner of its result: by id, or as Gemini does without ids, by name and order."""
    waiting: defaultdict[tuple[str, str | None], deque[Fact]] = defaultdict(deque)
    answered: set[Fact] = set()
    for fact in facts:
        if fact.kind == "tool.call":
            waiting["name", fact.value.name.name].append(fact)
            if fact.value.id:
                waiting["id", fact.value.id].append(fact)
        elif fact.kind == "tool.result":
            by_id, by_name = waiting["id", fact.value.call_id], waiting["name", fact.value.name]
            for queue in (by_id, by_name):
                while queue and queue[0] in answered:
                    queue.popleft()
            if queue := by_id or by_name:
                fact.owner = queue.popleft()
                answered.add(fact.owner)
