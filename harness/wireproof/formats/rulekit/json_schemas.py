"""A JSON Schema that a request carries, walked once for all the rules about it."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from urllib.parse import unquote

from wireproof.formats.paths import Path
from wireproof.formats.rulekit.node import Node

_MAPS = frozenset({"properties", "$defs", "definitions", "patternProperties"})
_NESTED = frozenset({"items", "prefixItems", "anyOf", "any_of", "oneOf", "allOf", "additionalProperties"})
_DEFINITIONS = ("$defs", "definitions")


class Schema:
    """`nodes` are the root and every object in schema position: a property named `pattern` is no keyword."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.nodes = [root] if isinstance(root.value, dict) else []
        for node in self.nodes:
            self.nodes += [child for child in _children(node) if isinstance(child.value, dict)]

    def of_type(self, name: str) -> list[Node]:
        return [node for node in self.nodes if name in types(node)]

    def properties(self) -> Iterator[tuple[Node, bool]]:
        """Every property, and whether it is required."""
        for node in self.nodes:
            if "properties" in node.value:
                required = {name.text for name in node["required"]}
                for name, member in node["properties"].members():
                    yield member, name in required

    def keywords(self, *names: str) -> list[Node]:
        return [node[name] for node in self.nodes for name in names if name in node.value]

    def open_objects(self) -> list[Node]:
        return [node for node in self.of_type("object") if node["additionalProperties"].value is not False]

    def arrays_without_items(self) -> list[Node]:
        return [node for node in self.of_type("array") if not node["items"].given]

    def dangling_refs(self) -> list[Node]:
        refs = self.keywords("$ref")
        return [ref for ref in refs if ref.text.startswith("#/") and not self._resolves(_pointer(ref.text))]

    def is_recursive(self) -> bool:
        graph: dict[Path, set[Path]] = {}
        for ref in self.keywords("$ref"):
            if ref.text == "#" or ref.text.startswith("#/"):
                source = _definition(ref.path[len(self.root.path) :])
                target = _pointer(ref.text)
                # A pointer to a sibling property leads into the root without repeating it.
                if not target or _definition(target):
                    graph.setdefault(source, set()).add(_definition(target))
        try:
            TopologicalSorter(graph).prepare()
        except CycleError:
            return True
        return False

    def _resolves(self, pointer: Path) -> bool:
        node = self.root
        for step in map(str, pointer):
            node = next((element for element in node if str(element.path[-1]) == step), node[step])
        return node.given


def schemas(roots: Iterable[Node]) -> list[Schema]:
    return [Schema(root) for root in roots if root.given]


def types(node: Node) -> list[str]:
    """Lower case, since Gemini's are not."""
    if kind := node.kind:
        return [kind.lower()]
    return [name.text.lower() for name in node["type"]]


def _children(node: Node) -> Iterator[Node]:
    for key, value in node.value.items():
        if key in _MAPS:
            yield from (member for _, member in node[key].members())
        elif key in _NESTED:
            yield from node[key] if isinstance(value, list) else [node[key]]


def _pointer(ref: str) -> Path:
    return tuple(unquote(step).replace("~1", "/").replace("~0", "~") for step in ref.split("/")[1:])


def _definition(path: Path) -> Path:
    """The definition that a place lies in; the root is `()`."""
    return path[:2] if path and path[0] in _DEFINITIONS else ()
