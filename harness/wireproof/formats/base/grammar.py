"""The engine of the stream grammars.

A grammar is a few tables: one for the stream, and one for each thing in it that opens and closes. A format
names each event in a table's terms, and the table says what follows and which rule that breaks.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar

from wireproof.core.findings import Finding, Level, Rule
from wireproof.core.paths import Path
from wireproof.core.payload import DONE, Event, Json, Payload

ANY = "*"
START = "start"

# State, event, next state, and the rule that the move breaks. `a | b` stands for either.
Row = tuple[str, str, str] | tuple[str, str, str, Rule]


class Table:
    """The first row that fits applies. Where none does, or the next state is `ANY`, the state stays."""

    def __init__(self, *rows: Row) -> None:
        self._rows = [
            (state.split(" | "), event.split(" | "), after, broken[0] if broken else None)
            for state, event, after, *broken in rows
        ]
        self._moves: dict[tuple[str, str], tuple[str, Rule | None]] = {}

    def move(self, state: str, event: str) -> tuple[str, Rule | None]:
        if (state, event) not in self._moves:
            self._moves[state, event] = self._find(state, event)
        return self._moves[state, event]

    def _find(self, state: str, event: str) -> tuple[str, Rule | None]:
        for states, events, after, rule in self._rows:
            if {state, ANY} & {*states} and {event, ANY} & {*events}:
                return state if after == ANY else after, rule
        return state, None


class StreamRules:
    """One format's rules on streams, beginning with those that every format has."""

    def __init__(self, format: str, terminator: str) -> None:
        self._format = format
        self.all: list[Rule] = []
        self.unterminated = self.must(
            "unterminated",
            f"A stream ends with {terminator}, or with an error",
            "a client cannot tell anything else from a lost connection",
        )
        self.not_json = self.must(
            "not-json", "An event's data is a JSON object", "the official SDK parses each, and raises"
        )
        self.last_line = self.should(
            "last-line",
            "A blank line follows the last event",
            "the HTML standard has clients discard an event without one; recordings are often trimmed",
        )

    def must(self, name: str, summary: str, evidence: str) -> Rule:
        return self._add("must", name, summary, evidence)

    def should(self, name: str, summary: str, evidence: str) -> Rule:
        return self._add("should", name, summary, evidence)

    def _add(self, level: Level, name: str, summary: str, evidence: str) -> Rule:
        self.all.append(Rule(f"{self._format}.stream.{name}", level, summary, evidence))
        return self.all[-1]


class Grammar(ABC):
    """One walk through one stream. It reports each rule once, where it is first broken."""

    rules: ClassVar[StreamRules]
    stream: ClassVar[Table]
    endings: ClassVar[tuple[str, ...]] = ("ended", "failed")  # the states in which a stream may stop

    def __init__(self) -> None:
        self._number = 0
        self._states: dict[Table, dict[Hashable, str]] = {}
        self._findings: dict[str, Finding] = {}
        self._first: dict[Hashable, str] = {}

    @abstractmethod
    def read(self, event: Json) -> None:
        """Makes the moves of one event. Any of its values may be missing or of the wrong type."""

    def read_done(self) -> None:
        self.step(self.stream, DONE)

    def read_name(self, name: str | None, event: Json) -> None:  # noqa: B027 (Chat names no events)
        """Checks the `event:` line, in a stream that came as SSE."""

    def what_is_missing(self) -> str | None:
        """Of a stream that has not ended, where there is more to say than the rule does."""
        return None

    def check(self, stream: Payload, events: list[Event]) -> list[Finding]:
        for self._number, (name, data, terminated, framed) in enumerate(events):
            if isinstance(data, dict):
                self.read(data)
                if framed:
                    self.read_name(name, data)
            elif data == DONE:
                self.read_done()
            elif terminated or self.has_ended:  # otherwise the stream was cut inside this event
                self.report(self.rules.not_json)
        if not self.has_ended:
            return [*self._findings.values(), self.rules.unterminated.at((), self.what_is_missing())]
        if not events[-1].terminated:
            self.report(self.rules.last_line)
        return list(self._findings.values())

    @property
    def has_ended(self) -> bool:
        return self.state(self.stream) in self.endings

    def subjects(self, table: Table) -> dict[Hashable, str]:
        """The state of each thing that `table` has seen."""
        return self._states.setdefault(table, {})

    def state(self, table: Table, subject: Hashable = None) -> str:
        return self.subjects(table).get(subject, START)

    def step(self, table: Table, event: str, subject: Hashable = None, at: Path = ()) -> None:
        """`at` is a place inside the current event."""
        states = self.subjects(table)
        states[subject], rule = table.move(states.get(subject, START), event)
        if rule:
            self.report(rule, at)

    def step_all(self, table: Table, event: str) -> None:
        """Tells everything that `table` has seen, and forgets it."""
        for subject in self.subjects(table):
            self.step(table, event, subject)
        self.subjects(table).clear()

    def keep_same(self, rule: Rule, subject: Hashable, value: object, at: Path) -> None:
        """An id never changes. One that is empty or missing is the schema's concern."""
        if isinstance(value, str) and value and self._first.setdefault(subject, value) != value:
            self.report(rule, at, f"{rule.summary}: {self._first[subject]!r} became {value!r}")

    def report(self, rule: Rule, at: Path = (), message: str | None = None) -> None:
        if rule.id not in self._findings:
            self._findings[rule.id] = rule.at((self._number, *at), message)


def text_at(node: object, name: str) -> str:
    value = node.get(name) if isinstance(node, dict) else None
    return value if isinstance(value, str) else ""


def index_at(node: Json, name: str) -> int | None:
    index = node.get(name)
    return index if type(index) is int else None
