"""The cursor that readers walk a payload with.

Invariant: every field is either read or becomes an `unknown` fact. A field of the wrong type counts as
unread, so no payload, however odd, makes a reader raise or hides a leaf.
"""

import re
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from wireproof.core.facts import Fact, Role
from wireproof.core.paths import Path

T = TypeVar("T")

# Claude Code begins its instructions with this. It is for Anthropic's billing, and not for the model.
_BILLING_LINE = re.compile(r"(x-anthropic-billing-header:(?: ?\w+=[^;\s]*;)+)\s*")


def is_blank(value: object) -> bool:
    """Null and empty values say nothing. Zero and false do."""
    return value is None or (isinstance(value, str | list | dict) and not value)


class Sheet:
    """The facts of one payload, in the order in which they were read."""

    def __init__(self, spell: Callable[[str], str] | None = None) -> None:
        self.spell = spell  # folds a format's several spellings of a name into one
        self.facts: list[Fact] = []
        self.nodes: list[Node] = []

    def close(self) -> list[Fact]:
        for node in self.nodes:
            node.rest("unknown")
        return self.facts


class Node:
    """One JSON object. An absent one reads as empty, and is false."""

    __slots__ = ("candidate", "data", "path", "present", "sheet", "spelling", "unread")

    def __init__(self, data: object, path: Path, sheet: Sheet, candidate: int = 0) -> None:
        self.present = isinstance(data, dict)
        self.data: dict[str, Any] = data if isinstance(data, dict) else {}
        self.path = path
        self.sheet = sheet
        self.candidate = candidate
        self.unread = set(self.data)
        self.spelling = {sheet.spell(key): key for key in self.data} if sheet.spell else {}
        if self.unread:
            sheet.nodes.append(self)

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
        self.skip(name)
        return self.peek(name)

    def get(self, name: str, expected: type[T]) -> T | None:
        value = self.peek(name)
        if not isinstance(value, expected):
            return None
        self.skip(name)
        return value

    def text(self, name: str) -> str:
        return self.get(name, str) or ""

    def count(self, name: str) -> int:
        return self.get(name, int) or 0

    def strings(self, name: str) -> tuple[str, ...]:
        """A list of strings, or one string, in an order that makes equal sets equal."""
        value = self.take(name)
        return tuple(sorted({str(item) for item in (value if isinstance(value, list) else [value]) if item}))

    def child(self, name: str) -> "Node":
        return Node(self.get(name, dict), self.path_to(name), self.sheet, self.candidate)

    def children(self, name: str) -> list["Node"]:
        """The objects of a list. A lone object counts as a list of one, as Gemini has it."""
        if isinstance(self.peek(name), dict):
            return [self.child(name)]
        nodes = []
        for index, item in enumerate(self.get(name, list) or ()):
            node = Node(item, (*self.path_to(name), index), self.sheet, self.candidate)
            if node:
                nodes.append(node)
            elif not is_blank(item):
                node.say("unknown", item, key=name)
        return nodes

    def say(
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
        self.sheet.facts.append(fact)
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
        value = self.take(name)
        if is_blank(value) or value == default:
            return None
        return self.say(kind, value, name, role=role, key=key, owner=owner)

    def named(self, kind: str, *names: str, default: object = None, owner: Fact | None = None) -> None:
        """Record fields that have no kind of their own, each under its name."""
        for name in names:
            self.field(kind, name, default=default, key=name, owner=owner)

    def words(self, name: str, role: Role, *, kind: str = "", owner: Fact | None = None) -> Fact | None:
        """Record a text. Its kind follows from who says it, unless one is given."""
        text = self.text(name)
        kind = kind or ("tool.result.value" if owner else "instruction" if role == "system" else "text")
        if kind == "instruction" and (line := _BILLING_LINE.match(text)):
            self.say("billing_line", line[1], name, role=role)
            text = text[line.end() :]
        return self.say(kind, text, name, role=role, owner=owner) if text else None

    def whole(
        self, kind: str, role: Role | None = None, *, key: Hashable = None, owner: Fact | None = None
    ) -> Fact:
        """Record all that is still unread as one fact."""
        value = {k: v for k, v in self.data.items() if k in self.unread and v is not None}
        self.skip_rest()
        return self.say(kind, value, role=role, key=key, owner=owner)

    def rest(self, kind: str, owner: Fact | None = None) -> None:
        """Record each unread field as a fact of its own."""
        if self.unread:
            names = self.spelling or self.data
            self.named(kind, *(n for n in names if self.spelling.get(n, n) in self.unread), owner=owner)
