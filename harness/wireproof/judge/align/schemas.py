"""Compares two JSON Schemas constraint by constraint."""

from functools import reduce
from operator import getitem
from typing import Any

from wireproof.core.facts import Fact
from wireproof.core.paths import Path
from wireproof.formats.base.capabilities import Capabilities
from wireproof.formats.base.folding import without
from wireproof.judge.align import pooling, unions
from wireproof.judge.diff import Change, Diff, Difference, part_of
from wireproof.judge.json_schema import (
    Constraint,
    Constraints,
    Keywords,
    Located,
    children,
    required_in,
    types_of,
)
from wireproof.judge.values import excerpt, frozen, strings_in, words_in

_UNORDERED = ("required", "enum")
_Members = dict[str | int, Located]


def compare(diff: Diff, source: Fact | None, output: Fact | None, *, strict: bool) -> None:
    """`strict`: the output's schema is under a strict mode."""
    if source and output:
        diff.keep(source, output)
        # As text, since order counts. Only Google reads `propertyOrdering`, so equal text may differ there.
        written = repr(source.value.body)
        if written != repr(output.value.body) or (diff.route.cross_format and "ordering" in written.lower()):
            diff.change(source, output, aspect="layout")
            _Walk(diff, source, output, strict).run()


class _Walk:
    def __init__(self, diff: Diff, source: Fact, output: Fact, strict: bool) -> None:
        self.diff = diff
        self.source = source
        self.output = output
        self.strict = strict
        self.said, self.arrived = Constraints(source.value), Constraints(output.value)
        self.keywords: tuple[Keywords, Keywords] = {}, {}  # of the nodes in hand
        self.pending = [(self.said.root, self.arrived.root)]
        # A pair that is met again is on a cycle, or was compared already.
        self.seen: set[tuple[Path, Path]] = set()
        self.reported: set[tuple[str, Path]] = set()

    def run(self) -> None:
        while self.pending:
            before, after = self.pending.pop()
            if (before.path, after.path) not in self.seen:
                self.seen.add((before.path, after.path))
                self._node(before, after)

    def _node(self, node: Located, output_node: Located) -> None:
        before, after = self.said.at(node), self.arrived.at(output_node)
        if ("anyOf" in before) != ("anyOf" in after):
            before, after = self._respelled_union(before, after, node.path)
        if _is_whole_tuple(before) and _is_whole_tuple(after | {"prefixItems": before["prefixItems"]}):
            before, after = self._respelled_tuple(before, after)
        self._compare(before, after, node.path)

    def _respelled_tuple(self, before: Keywords, after: Keywords) -> tuple[Keywords, Keywords]:
        """No item can follow the tuple, so `items` says nothing beside it, and may stand for members that are alike."""
        if "prefixItems" in after:
            return without(before, "items"), without(after, "items")
        members = list(children("prefixItems", before["prefixItems"]).values())
        shapes = {frozen({k: said.value for k, said in self.said.at(m).items()}) for m in members}
        if "items" in after and len(shapes) == 1:
            return without(before, "prefixItems") | {"items": members[0]}, after
        return before, after

    def _respelled_union(self, before: Keywords, after: Keywords, at: Path) -> tuple[Keywords, Keywords]:
        """One side has a list of values or of types in place of `anyOf`. Returns what is left to compare."""
        if "enum" in before or "enum" in after:
            return unions.as_enum(self.said, before), unions.as_enum(self.arrived, after)
        rest, typed = unions.by_type(self.said, before)
        output_rest, output_typed = unions.by_type(self.arrived, after)
        if not typed or typed.keys() != output_typed.keys():
            return before, after
        for kind, branch in typed.items():
            self._compare(branch, output_typed[kind], at)
        return rest, output_rest

    def _compare(self, before: Keywords, after: Keywords, at: Path) -> None:
        self.keywords = before, after
        if "$ref" in after and "$ref" not in before:
            self._report("changed", "$ref", at, "its reference leads nowhere")
            return
        for name, said in before.items():
            if name in after:
                self._keyword(name, said, after[name], at)
            else:
                self._report("lost", name, said.path, f"`{name}` is missing: {excerpt(said.value)}", at)
        for name, said in after.items():
            if name not in before:
                self._report("changed", name, at, f"the output adds `{name}`: {excerpt(said.value)}")
        if "required" in before and "properties" in before and "properties" in after:
            self._follow_renamed(before, after)
        for name in ("anyOf", "allOf"):
            if name in before and name not in after:
                self._check_pooled(name, before, after)

    def _check_pooled(self, name: str, before: Keywords, after: Keywords) -> None:
        own, given = self._descriptions(self.source, before), self._descriptions(self.output, after)
        told = words_in([new.replace(old, "") for old, new in zip(own, given, strict=True)])
        if fault := next(pooling.faults(self.said, before, self.arrived, after, name, told), None):
            detail = f"its branches are pooled, and {fault}"
            self.diff.record(
                Difference("changed", self.source, self.output, detail, "branches", before[name].path)
            )

    def _descriptions(self, schema: Fact, node: Keywords) -> list[str]:
        """The node's, and its tool's."""
        found = node.get("description"), part_of(self.diff, schema.owner, "tool.description")
        return [str(words.value) if words else "" for words in found]

    def _follow_renamed(self, before: Keywords, after: Keywords) -> None:
        """A property that gets another name is still required, by that name."""
        said, arrived = (children("properties", side["properties"]) for side in (before, after))
        gone, new = (
            [name for name in said if name not in arrived],
            [name for name in arrived if name not in said],
        )
        required, now = required_in(before), required_in(after)
        stale = [name for name in gone if name in now]
        is_freed = len(gone) == len(new) and len(required.intersection(gone)) > len(now.intersection(new))
        if new and (stale or (is_freed and self.diff.route.target.parameter_name)):
            detail = f"the properties {excerpt(gone)} became {excerpt(new)}, and `required` does not follow"
            found = Difference(
                "changed", self.source, self.output, detail, "required", before["required"].path
            )
            self.diff.record(found)

    def _keyword(self, name: str, before: Located, after: Located, node: Path) -> None:
        members, output_members = self._members(name, before, after)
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
        if name == "properties":
            self._compare_order(before, after)

    def _compare_order(self, before: Located, after: Located) -> None:
        """A model writes properties in the schema's order, so an answer may come before its reasoning."""
        route = self.diff.route
        said = [name for name in _ordered(self.said, before, route.source) if name in after.value]
        arrived = [name for name in _ordered(self.arrived, after, route.target) if name in before.value]
        if said != arrived:
            detail = f"the properties {excerpt(said)} are now in the order {excerpt(arrived)}"
            self.diff.record(Difference("changed", self.source, self.output, detail, "order", before.path))

    def _members(self, name: str, before: Located, after: Located) -> tuple[_Members, _Members]:
        if name != "anyOf":
            return children(name, before), children(name, after)
        said, arrived = unions.branches(self.said, before), unions.branches(self.arrived, after)
        numbers = unions.in_order_of(
            [types_of(self.said.at(branch)) for branch in said],
            [types_of(self.arrived.at(branch)) for branch in arrived],
        )
        return dict(enumerate(said)), dict(zip(numbers, arrived, strict=True))

    def _report(self, change: Change, name: str, path: Path, detail: str, node: Path | None = None) -> None:
        if (detail, path) in self.reported:
            return
        self.reported.add((detail, path))
        constraint = Constraint(name, *self.keywords, self.strict)
        # What is added to a node is named by any path into it, as the source has no such keyword.
        anchors = ((*self.source.path, *path),) if node is None else ()
        self.diff.record(
            Difference(change, self.source, self.output, detail, "", path, anchors, constraint=constraint)
        )


def _ordered(constraints: Constraints, properties: Located, format: Capabilities) -> list[str]:
    """As written, unless Google is told another order."""
    node = reduce(getitem, properties.path[:-1], constraints.schema.body)
    told = node.get("propertyOrdering") or node.get("property_ordering")
    first = strings_in(told) if format.reads_property_ordering else ()
    return [name for name in dict.fromkeys([*first, *properties.value]) if name in properties.value]


def _comparable(name: str, value: Any) -> object:
    if name in _UNORDERED and isinstance(value, list):
        return {frozen(item) for item in value if item is not None}
    return frozen(value)


def _is_whole_tuple(node: Keywords) -> bool:
    """Its `maxItems` leaves room for nothing beyond the members that it lists."""
    members, most = (node[name].value if name in node else None for name in ("prefixItems", "maxItems"))
    return isinstance(members, list) and isinstance(most, int) and most <= len(members)
