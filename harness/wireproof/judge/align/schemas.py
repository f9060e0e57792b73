"""Compares two JSON Schemas constraint by constraint."""

from typing import Any

from wireproof.formats.facts import Fact, Schema
from wireproof.formats.paths import Path
from wireproof.judge.excerpts import excerpt
from wireproof.judge.json_schema import Keywords, Said, children, keywords
from wireproof.judge.ledger import Change, Difference, Ledger
from wireproof.judge.schema_subsets import takes_keyword, takes_root
from wireproof.judge.values import frozen

_UNORDERED = ("required", "enum")


def compare(ledger: Ledger, source: Fact | None, output: Fact | None, *, strict: bool) -> None:
    """`strict`: the output's schema is under a strict mode."""
    if source and output:
        ledger.keep(source, output)
        if source.value.body != output.value.body:
            ledger.adaptations.append(("schema-layout", source))
            _Walk(ledger, source, output, strict).run()
    elif (only := source or output) and only.kind == "tool.schema" and _takes_no_arguments(only.value):
        ledger.keep(source, output)


def _takes_no_arguments(schema: Schema) -> bool:
    found = keywords(schema, Said(schema.body, ()))
    return found.keys() <= {"type", "additionalProperties", "description"}


class _Walk:
    def __init__(self, ledger: Ledger, source: Fact, output: Fact, strict: bool) -> None:
        self.ledger = ledger
        self.source = source
        self.output = output
        self.strict = strict
        self.pending = [(Said(source.value.body, ()), Said(output.value.body, ()))]
        # A pair that is met again is on a cycle, or was compared already.
        self.seen: set[tuple[Path, Path]] = set()
        self.reported: set[tuple[str, Path]] = set()

    def run(self) -> None:
        while self.pending:
            before, after = self.pending.pop()
            if (before.path, after.path) not in self.seen:
                self.seen.add((before.path, after.path))
                self._node(before, after)

    def _node(self, node: Said, output_node: Said) -> None:
        before, after = keywords(self.source.value, node), keywords(self.output.value, output_node)
        if "$ref" in after and "$ref" not in before:
            self._report("changed", "$ref", node.path, "its reference leads nowhere")
            return
        gone = before.keys() - after.keys()
        for name, said in before.items():
            if name in gone:
                self._report(
                    "lost", name, said.path, f"`{name}` is missing: {excerpt(said.value)}", node.path
                )
            elif name != "description" or not (gone and str(said.value) in str(after[name].value)):
                self._keyword(name, said, after[name], node.path)
        for name, said in after.items():
            if name not in before and not self._may_add(name, said.value, before, node, bool(gone)):
                self._report("changed", name, node.path, f"the output adds `{name}`: {excerpt(said.value)}")

    def _may_add(self, name: str, value: Any, before: Keywords, node: Said, lost_one: bool) -> bool:
        if name == "additionalProperties" and value is False and self.strict:
            self.ledger.adaptations.append(("objects-closed", self.source))
            return True
        if name == "type":  # one that the other keywords imply
            return not node.path or bool(before.keys() & {"enum", "properties", "items", "anyOf"})
        if name == "description":  # a constraint that is lost may be put into words
            described = self.ledger.source.first("output.description")
            return lost_one or (described is not None and described.value == value)
        return False

    def _keyword(self, name: str, before: Said, after: Said, node: Path) -> None:
        members, output_members = (
            self._members(name, before, self.source),
            self._members(name, after, self.output),
        )
        if not (members and output_members):
            if _comparable(name, before.value) != _comparable(name, after.value):
                detail = f"`{name}` was {excerpt(before.value)} and is {excerpt(after.value)}"
                self._report("changed", name, before.path, detail, node)
            return
        for key, member in members.items():
            if key in output_members:
                self.pending.append((member, output_members[key]))
            else:
                self._report("lost", name, member.path, f"`{name}` lacks {key!r}")
        for key in output_members:
            if key not in members:
                self._report("changed", name, before.path, f"the output adds {key!r} to `{name}`")

    @staticmethod
    def _members(name: str, said: Said, fact: Fact) -> dict[str | int, Said]:
        members = children(name, said)
        if name != "anyOf":
            return members
        kept = (m for m in members.values() if keywords(fact.value, m).get("type", said).value != ["null"])
        return dict(enumerate(kept))

    def _report(self, change: Change, name: str, path: Path, detail: str, node: Path | None = None) -> None:
        if (detail, path) in self.reported:
            return
        self.reported.add((detail, path))
        sayable = takes_keyword(self.ledger.route, self.source, name, path, strict=self.strict)
        sayable = sayable and takes_root(self.ledger.route, self.source)
        # What is added to a node is named by any path into it, as the source has no such keyword.
        anchors = ((*self.source.path, *path),) if node is None else ()
        self.ledger.record(
            Difference(
                change, self.source, self.output, detail, within=path, anchors=anchors, sayable=sayable
            )
        )


def _comparable(name: str, value: Any) -> object:
    if name in _UNORDERED and isinstance(value, list):
        return {frozen(item) for item in value if item is not None}
    return frozen(value)
