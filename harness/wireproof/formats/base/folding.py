"""A stream folded into its format's unary reply, with a record of which event said what."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from wireproof.core.findings import Finding
from wireproof.core.paths import Path
from wireproof.core.payload import Event, Json


def as_object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def objects(value: object) -> Iterator[tuple[int, Json]]:
    """The objects of a list, with their positions."""
    if isinstance(value, list):
        yield from ((index, item) for index, item in enumerate(value) if isinstance(item, dict))


def without(node: Json, *names: str) -> Json:
    return {name: value for name, value in node.items() if name not in names}


def data_of(events: list[Event]) -> Iterator[tuple[int, Json]]:
    return objects([event.data for event in events])


def index_in(node: Json, name: str, default: int) -> int:
    index = node.get(name)
    return index if isinstance(index, int) else default


def update(target: Json, source: Json, *skipped: str) -> None:
    """Later values win, but null never erases one."""
    for name, value in source.items():
        if value is not None and name not in skipped:
            target[name] = value


def append_text(target: Json, name: str, piece: object) -> None:
    if isinstance(piece, str):
        before = target.get(name)
        target[name] = before + piece if isinstance(before, str) else piece


def list_in(target: Json, name: str) -> list[Any]:
    items = target.get(name)
    if not isinstance(items, list):
        items = target[name] = []
    return items


@dataclass
class Fold:
    body: Json = field(default_factory=dict)
    ended: bool = False  # the format's own mark of an end was seen
    origins: dict[Path, list[Path]] = field(default_factory=dict)  # in the stream, by place in `body`
    conflicts: list[Finding] = field(default_factory=list)  # deltas and snapshots that disagree

    def trace(self, folded: Path, streamed: Path) -> None:
        self.origins.setdefault(folded, []).append(streamed)

    def keep_unknown(self, number: int, tag: object, event: Json) -> None:
        """An event that no fold knows becomes a field that no reader knows."""
        name = f"event {tag}"
        self.body[name] = event
        self.trace((name,), (number,))

    def fail(self, number: int, event: Json) -> None:
        nested = event.get("error")
        self.body["error"] = nested if isinstance(nested, dict) else {"message": nested} if nested else event
        self.trace(("error",), (number, "error") if nested else (number,))
        self.ended = True

    def to_stream(self, path: Path, events: list[Event]) -> Path:
        """Where the stream first says what stands at `path` of the folded reply."""
        first = None
        for length in range(len(path), -1, -1):
            for streamed in self.origins.get(path[:length], ()):
                place = (*streamed, *path[length:])
                if _holds_something(events, place):
                    return place
                first = place if first is None else first
        return path if first is None else first

    def from_stream(self, path: Path) -> list[Path]:
        """The places of the folded reply that a path into the stream names. It may omit the event."""
        start = 0 if path and isinstance(path[0], int) else 1
        inside: list[Path] = []
        around: dict[int, list[Path]] = {}
        traces = ((folded, place[start:]) for folded, places in self.origins.items() for place in places)
        for folded, streamed in traces:
            if path[: len(streamed)] == streamed:
                around.setdefault(len(streamed), []).append((*folded, *path[len(streamed) :]))
            elif streamed[: len(path)] == path:
                inside.append(folded)
        # A whole event names the most specific things in it, not the reply that it adds to.
        if inside:
            return [place for place in set(inside) if not any(_encloses(place, other) for other in inside)]
        return list(set(around[max(around)])) if around else []


def _encloses(outer: Path, inner: Path) -> bool:
    return len(outer) < len(inner) and inner[: len(outer)] == outer


def _holds_something(events: list[Event], path: Any) -> bool:
    try:
        value = events[path[0]].data
        for step in path[1:]:
            value = value[step]
    except (LookupError, TypeError):
        return False
    return value is not None and value != ""
