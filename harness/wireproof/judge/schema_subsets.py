"""Decides which JSON Schemas a target is known to take unchanged."""

from wireproof.core.facts import Fact, Schema
from wireproof.core.paths import Path
from wireproof.formats.messages.rules.tools import PARAMETER_NAME
from wireproof.formats.registry import FORMATS
from wireproof.judge.diff import Route
from wireproof.judge.json_schema import Keywords, children, walk
from wireproof.judge.values import strings_in

# What every strict mode takes.
_STRICT_KEYWORDS = frozenset(
    {"type", "properties", "required", "additionalProperties", "description", "enum", "items"}
)


def takes_root(route: Route, schema: Fact) -> bool:
    """Providers refuse a union at the root, and Anthropic some names there. To mend either changes much else."""
    root = next(walk(schema.value))
    names = children("properties", root["properties"]) if "properties" in root else {}
    is_named_well = route.target != "messages" or all(PARAMETER_NAME.fullmatch(str(name)) for name in names)
    return not route.cross_format or (is_named_well and not root.keys() & {"anyOf", "allOf"})


def takes_keyword(route: Route, schema: Fact, name: str, path: Path, *, strict: bool) -> bool:
    """Whether the target takes one keyword of a schema, and takes it unchanged."""
    if not route.cross_format:
        return True
    if strict or (route.target == "messages" and schema.kind == "output.schema"):
        return name in ("type", "properties", "description", "enum", "items") and is_plain(schema.value)
    if len(path) <= 1 and name not in ("properties", "required", "description"):
        return name == "additionalProperties"  # providers restrict the root
    listed = FORMATS[route.target].capabilities.schema_keywords
    return listed is None or name in listed


def is_plain(schema: Schema, *, closed: bool = False) -> bool:
    """Inside every strict subset. `closed`: as it stands, with every property required."""
    nodes = list(walk(schema))
    if "$ref" in str(schema.body) or len(nodes) > 20 or not is_object(nodes[0]):
        return False
    return all(_is_plain_node(node, closed=closed) for node in nodes)


def is_object(node: Keywords) -> bool:
    return "type" in node and node["type"].value == ["object"]


def _is_plain_node(node: Keywords, *, closed: bool) -> bool:
    if "type" not in node or len(node["type"].value) > 1 or not node.keys() <= _STRICT_KEYWORDS:
        return False
    if not is_object(node):
        return node["type"].value != ["array"] or "items" in node
    extra = node["additionalProperties"].value if "additionalProperties" in node else None
    properties = children("properties", node["properties"]) if "properties" in node else {}
    if closed:
        required = strings_in(node["required"].value if "required" in node else [])
        return extra is False and set(required) == properties.keys()
    return not extra and bool(properties)
