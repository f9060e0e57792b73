"""Rules written beside their checks, and bound to a format."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from wireproof.core.findings import Finding, Level, Rule
from wireproof.formats.base.node import Node
from wireproof.profiles.models import Traits

View = TypeVar("View")

# A place that breaks a rule, with a message where the rule's summary says too little.
Fault = Node | tuple[Node, str]
Faults = Iterator[Fault]
Check = Callable[[View], Iterable[Fault]]
Locate = Callable[[View], Iterable[Node]]


class Context(NamedTuple):
    """What decides a request's fate besides its body."""

    model: str
    traits: Traits
    api_version: str | None
    betas: frozenset[str]
    stream: bool | None


class Request:
    """A request as rules see it. Each format adds the lists that its rules go through."""

    def __init__(self, body: Node, context: Context) -> None:
        self.body = body
        self.model, self.traits, self.api_version, self.betas, self.stream = context


class Rules(Generic[View]):
    """The rules on one subject. They get their ids from the `Rulebook` that includes them."""

    def __init__(self) -> None:
        self.entries: list[tuple[Rule, Check[View]]] = []

    def add(self, level: Level, name: str, summary: str, evidence: str, check: Check[View]) -> Check[View]:
        self.entries.append((Rule(name, level, summary, evidence), check))
        return check

    def must(self, name: str, summary: str, evidence: str) -> Callable[[Check[View]], Check[View]]:
        return lambda check: self.add("must", name, summary, evidence, check)

    def should(self, name: str, summary: str, evidence: str) -> Callable[[Check[View]], Check[View]]:
        return lambda check: self.add("should", name, summary, evidence, check)

    def within(
        self, field: str, low: float, high: float | None, evidence: str, parent: Callable[[View], Node]
    ) -> None:
        """Add the rule that `parent[field]` lies in a range, ends included."""
        summary = f"`{field}` is at least {low}" if high is None else f"`{field}` lies from {low} to {high}"

        def check(view: View) -> Faults:
            node = parent(view)[field]
            if (number := node.number) is not None and (number < low or (high is not None and number > high)):
                yield node

        self.add("must", f"{_slug(field)}-range", summary, evidence, check)

    def matching(
        self, level: Level, name: str, what: str, pattern: str, evidence: str, locate: Locate[View]
    ) -> None:
        """Add the rule that strings match a pattern. Anything but a string is left to the schema."""
        matches = re.compile(pattern).fullmatch

        def check(view: View) -> Faults:
            return (node for node in locate(view) if isinstance(node.value, str) and not matches(node.value))

        self.add(level, name, f"{what} matches `^{pattern}$`", evidence, check)

    def gate(self, trait: str, what: str, evidence: str, locate: Locate[View]) -> None:
        """Add the rule that what `locate` finds is not sent to a model known to lack `trait`."""

        def check(request: Any) -> Faults:
            if getattr(request.traits, trait) is False:
                for node in locate(request):
                    yield node, f"{request.model or 'this model'} does not take {what}"

        self.add("must", f"model-{_slug(trait)}", f"Not every model takes {what}", evidence, check)


class Rulebook:
    """A format's rules for one phase. `read` makes the view of a payload that they share."""

    def __init__(self, format: str, read: Callable[..., object], subjects: Sequence[Rules[Any]]) -> None:
        self._read = read
        self._entries = [
            (Rule(f"{format}.{rule.id}", rule.level, rule.summary, rule.evidence), check)
            for subject in subjects
            for rule, check in subject.entries
        ]
        self.rules = [rule for rule, _ in self._entries]

    def check(self, *payload: object) -> list[Finding]:
        view = self._read(*payload)
        return [
            rule.at(fault.path) if isinstance(fault, Node) else rule.at(fault[0].path, fault[1])
            for rule, check in self._entries
            for fault in check(view)
        ]


def body(request: Request) -> Node:
    return request.body


def reported(error: str) -> str:
    """Evidence of the weakest kind that can carry a `must`: the provider's error, as many users quote it."""
    return f'widely reported error "{error}"'


def _slug(field: str) -> str:
    return re.sub(r"_|(?=[A-Z])", "-", field).lower()
