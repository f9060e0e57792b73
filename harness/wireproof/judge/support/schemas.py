"""Whether a target takes a JSON Schema, one of its keywords, or its strict mode."""

import re

from wireproof.core.facts import Fact
from wireproof.core.paths import Path
from wireproof.formats.base.folding import as_object
from wireproof.judge import strict_subset
from wireproof.judge.diff import Diff, Difference, once, parts_of
from wireproof.judge.json_schema import (
    Keywords,
    children,
    is_doubtful_if_strict,
    is_object,
    is_plain,
    properties_of,
    types_of,
    walk,
)
from wireproof.judge.support.model import has, may_give_json
from wireproof.judge.values import words_in

_MOST_STRICT_TOOLS = 20
_UNICODE_PROPERTY = re.compile(r"\\[pP]\{")


def takes_strict_tool(diff: Diff, fact: Fact) -> object:
    fits = all(_fits_strict(diff, schema) for schema in parts_of(diff, fact.owner, "tool.schema"))
    few = len(diff.source.of("tool.strict")) <= _MOST_STRICT_TOOLS
    return has(diff, lambda model: model.json_schema) and (not diff.route.cross_format or (few and fits))


def _fits_strict(diff: Diff, schema: Fact) -> bool:
    if diff.route.same_issuer:
        return is_object(walk(schema)[0]) and not is_doubtful_if_strict(schema.value)
    return is_plain(schema, closed=True) or _anthropic_takes_whole(diff, schema)


def _always_strict(diff: Diff, schema: Fact) -> bool:
    return diff.route.target.output_schema_is_strict and schema.kind == "output.schema"


def takes_schema(diff: Diff, fact: Fact) -> object:
    route = diff.route
    strict = any(flag.owner is fact.owner for flag in diff.source.of("tool.strict", "output.strict"))
    if _always_strict(diff, fact) or (
        strict and not route.same_issuer and "tool.strict" in route.target.request_kinds
    ):
        return not route.cross_format or is_plain(fact) or _anthropic_takes_whole(diff, fact)
    nodes = walk(fact)
    keywords = {
        (name, len(said.path) <= 1) for node in nodes for name, said in node.items() if name != "type"
    }
    takes_all = all(_takes_keyword(diff, fact, *keyword, strict=False) for keyword in keywords)
    return takes_all and takes_root(diff, fact) and is_object(nodes[0])


@once
def takes_root(diff: Diff, schema: Fact) -> bool:
    """Providers refuse a union at the root, and Anthropic some names there. To mend either changes much else."""
    root, pattern = walk(schema)[0], diff.route.target.parameter_name
    names = properties_of(root)
    is_named_well = not pattern or all(re.fullmatch(pattern, str(name)) for name in names)
    return not diff.route.cross_format or (is_named_well and not root.keys() & {"anyOf", "allOf"})


@once
def _takes_keyword(diff: Diff, schema: Fact, name: str, at_root: bool, *, strict: bool) -> bool:
    if not diff.route.cross_format:
        return True
    if strict or _always_strict(diff, schema):
        return name in ("type", "properties", "description", "enum", "items") and is_plain(schema)
    if at_root and name not in ("properties", "required", "description"):
        return name == "additionalProperties"  # providers restrict the root
    listed = diff.route.target.schema_keywords
    return listed is None or name in listed


def takes_output_schema(diff: Diff, fact: Fact) -> object:
    return has(diff, lambda model: model.json_schema) and may_give_json(diff) and takes_schema(diff, fact)


def takes_json_output(diff: Diff, _: Fact) -> object:
    if schema := diff.source.first("output.schema"):
        return takes_output_schema(diff, schema)
    mode = diff.route.target.json_mode
    is_open = mode == "plain" or (
        mode and any("json" in text.value.lower() for text in diff.source.of("text"))
    )
    if diff.source.first("hosted.search") and not diff.route.target.searches_in_json_mode:
        return False
    return is_open and may_give_json(diff) and has(diff, lambda model: model.json_mode)


def takes_strict_output(diff: Diff, _: Fact) -> object:
    schema = diff.source.first("output.schema")
    return schema and takes_output_schema(diff, schema) and _fits_strict(diff, schema)


def could_keep_keyword(diff: Diff, found: Difference) -> object:
    if not found.constraint:
        return (found.change == "lost" and _could_be_cut_down(diff, found.fact)) or None
    name, before, _, strict = found.constraint
    if (
        name == "pattern"
        and name in before
        and _UNICODE_PROPERTY.search(str(before[name].value))
        and not diff.route.target.takes_unicode_properties
    ):
        return False
    if name not in before and f"exclusive{name.capitalize()}" in before:
        return False  # the nearest that a target without exclusive bounds can say
    is_listed = name in before and (name in strict_subset.KEYWORDS or _allows_null(found.fact, name, before))
    if is_listed and _anthropic_takes(diff, found.fact, strict_subset.scope_of(found.within)):
        return True
    if name == "anyOf" and _forgets_a_branch(diff, found):
        return True
    at_root = len(found.within) <= 1 or (name == "type" and _is_type_of_root(found.fact, before))
    return takes_root(diff, found.fact) and _takes_keyword(diff, found.fact, name, at_root, strict=strict)


def _is_type_of_root(schema: Fact, node: Keywords) -> bool:
    """The root may have it from a definition, and must be an object all the same."""
    root = walk(schema)[0]
    return "type" in node and "type" in root and node["type"].path == root["type"].path


def _allows_null(schema: Fact, name: str, node: Keywords) -> bool:
    """By a list of types or a union. The flag `nullable` means something only in OpenAPI."""
    return name == "nullable" and (schema.value.openapi or node[name].path[-1] != name)


def _could_be_cut_down(diff: Diff, schema: Fact) -> object:
    """A keyword that the target refuses is a reason to refuse the request, or to drop that keyword, and no more."""
    root = walk(schema)[0]
    names = properties_of(root)
    if diff.is_refusal or types_of(root) not in ([], ["object"]) or not takes_root(diff, schema):
        return False
    if schema.kind == "output.schema" and not _has_room_for_output(diff, schema):
        return False
    return words_in([*names]) and words_in([*names]).isdisjoint(_words_of_schemas(diff))


def _has_room_for_output(diff: Diff, schema: Fact) -> object:
    is_taken = "output.schema" in diff.route.target.request_kinds and has(
        diff, lambda model: model.json_schema
    )
    if not (is_taken and may_give_json(diff) and not diff.source.of("hosted.search", "hosted.tool")):
        return False
    if not _always_strict(diff, schema):
        return True
    is_cited = any(option.key == "citations" for option in diff.source.of("setting.option"))
    return not is_cited and _are_small(diff) and strict_subset.can_be_cut_down(schema.value)


def _forgets_a_branch(diff: Diff, found: Difference) -> bool:
    """A union that the target refuses may be pooled or put in words. Its properties must still be named."""
    assert found.constraint
    union = found.constraint.before.get("anyOf")
    branches = children("anyOf", union).values() if union else ()
    names = {name for branch in branches for name in as_object(as_object(branch.value).get("properties"))}
    return any(
        name.isidentifier() and name.isascii() and name not in _words_of_schemas(diff) for name in names
    )


@once
def _words_of_schemas(diff: Diff) -> set[str]:
    written = diff.output.of("tool.schema", "tool.description", "output.schema", "output.description")
    text = str([*(fact.value for fact in written), *diff.added.values()])
    return set(re.findall(r"\w+", text.replace("\\n", " ")))


def _anthropic_takes(diff: Diff, schema: Fact, scope: Path) -> bool:
    """In strict mode. One property that it refuses is no reason to change another."""
    route = diff.route
    if not (route.target.output_schema_is_strict and route.cross_format and not route.hosted):
        return False
    return takes_root(diff, schema) and _are_small(diff) and _subset_takes(diff, schema, scope)


def _anthropic_takes_whole(diff: Diff, schema: Fact) -> bool:
    """OpenAPI's `nullable` would have to be respelled first."""
    return _anthropic_takes(diff, schema, ()) and "'nullable'" not in repr(schema.value.body)


@once
def _are_small(diff: Diff) -> bool:
    return strict_subset.is_small(diff.source.of("tool.schema", "output.schema"))


@once
def _subset_takes(diff: Diff, schema: Fact, scope: Path) -> bool:
    return is_object(walk(schema)[0]) and strict_subset.takes(schema.value, scope)
