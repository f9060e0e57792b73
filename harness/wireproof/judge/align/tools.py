"""Aligns the tools that a request offers, and the choice among them."""

import re
from collections import Counter

from wireproof.core.facts import Fact, Tool, ToolName
from wireproof.judge.align import schemas
from wireproof.judge.align.matching import by_owner, first, pair_up
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.json_schema import has_optional_property
from wireproof.judge.values import strings_in

# What every format takes.
_SAFE_NAME = re.compile(r"[a-zA-Z_][a-zA-Z0-9_-]{0,63}")
_PARTS = ("tool.description", "tool.schema", "tool.strict", "tool.strict_default", "tool.grammar")
_OFFERS = ("tool.definition", "hosted.search", "hosted.tool")


def may_have_alias(name: ToolName) -> bool:
    return bool(name.namespace) or not _SAFE_NAME.fullmatch(name.name)


def upstream_tools(diff: Diff) -> dict[ToolName, Tool]:
    """Each tool of the source, as the output declares it."""
    tools = diff.source.of("tool.definition")
    return {tool.value.name: diff.partner[tool].value for tool in tools if tool in diff.partner}


def align(diff: Diff) -> None:
    sources, outputs = by_owner(diff.source.of(*_PARTS)), by_owner(diff.output.of(*_PARTS))
    pairs = _pair_definitions(diff, sources | outputs)
    uses = Counter(name for name, _ in {(output.value.name, source.value.name) for source, output in pairs})
    for source, output in pairs:
        _compare_definitions(diff, source, output, collides=uses[output.value.name] > 1)
        _compare_parts(diff, source, output, sources[source], outputs[output])
    _compare_choice(diff)
    _compare_validation(diff)


def _pair_definitions(diff: Diff, parts: dict[Fact | None, list[Fact]]) -> list[tuple[Fact, Fact]]:
    sources, outputs = diff.open_source("tool.definition"), diff.open_output("tool.definition")

    def described(tool: Fact) -> str | None:
        description = first(parts.get(tool, []), "tool.description")
        return str(description.value) if description else None

    pairs = dict(pair_up(sources, outputs, lambda tool: tool.value.name))
    aliased = [tool for tool in sources if tool not in pairs and may_have_alias(tool.value.name)]
    spare = [tool for tool in outputs if tool not in pairs.values()]
    if len(aliased) > len(spare):  # those that the tool choice rules out may have been left out
        choice, allowed = (diff.source.first(kind) for kind in ("tool.choice", "tool.allowed"))
        usable = _usable(choice, allowed, sources)[1]
        narrowed = [tool for tool in aliased if tool in usable]
        aliased = narrowed if len(narrowed) == len(spare) else aliased
    # Where none is missing, order tells aliases apart best: their descriptions may be equal or extended.
    likenesses = [lambda tool: tool.kind] if len(aliased) == len(spare) else []
    pairs |= pair_up(aliased, spare, *likenesses, described, lambda tool: tool.kind)
    renamed = pair_up(
        (tool for tool in sources if tool not in pairs),
        (tool for tool in spare if tool not in pairs.values()),
        described,
        lambda tool: tool.value.name.name.lower(),
    )
    return [*pairs.items(), *renamed]


def _compare_definitions(diff: Diff, source: Fact, output: Fact, *, collides: bool) -> None:
    before: Tool = source.value
    after: Tool = output.value
    diff.keep(source, output)
    if collides and before.name != after.name:
        detail = f"its alias {str(after.name)!r} is another tool's too"
        diff.record(Difference("changed", source, output, detail, "name"))
    elif before.name != after.name and (after.name.namespace or not may_have_alias(before.name)):
        diff.record(Difference("changed", source, output, f"it is renamed {str(after.name)!r}", "name"))
    elif after.custom and not before.custom:
        diff.record(Difference("changed", source, output, "a function became a custom tool", "shape"))
    elif before.name != after.name:
        diff.adapt("tool-alias", source, output)


def _compare_parts(diff: Diff, source: Fact, output: Fact, said: list[Fact], arrived: list[Fact]) -> None:
    description, output_description = first(said, "tool.description"), first(arrived, "tool.description")
    schema, output_schema = first(said, "tool.schema"), first(arrived, "tool.schema")
    as_function = source.value.custom and not output.value.custom
    # A custom tool's grammar and a namespace's description have nowhere else to go.
    may_grow = as_function or source.value.name.namespace != output.value.name.namespace
    if (
        may_grow
        and output_description
        and (not description or str(description.value) in str(output_description.value))
    ):
        diff.keep(description, output_description)
    if not as_function:
        strict = first(arrived, "tool.strict") is not None
        schemas.compare(diff, schema, output_schema, strict=strict)
        _compare_strictness(diff, source, said, arrived)
    elif output_schema and _takes_one_string(output_schema.value.body):
        diff.adapt("custom-as-function", source, output)
        diff.settled.update(fact for fact in arrived if fact.kind != "tool.description")
        grammar = first(said, "tool.grammar")
        if grammar and any(grammar.value[1] in text for fact in arrived for text in strings_in(fact.value)):
            diff.adapt("custom-as-function", grammar)
    else:
        detail = "as a function it has no single string argument for its input"
        diff.settled.update(arrived)
        diff.record(Difference("changed", source, output, detail, "shape"))


def _takes_one_string(schema: object) -> bool:
    properties = schema.get("properties") if isinstance(schema, dict) else None
    if not isinstance(properties, dict) or len(properties) != 1:
        return False
    return any(text.lower() == "string" for text in strings_in(properties))


def _compare_strictness(diff: Diff, tool: Fact, said: list[Fact], arrived: list[Fact]) -> None:
    """In Responses, and only there, a tool that does not say otherwise is strict where it can be."""
    strict, tries = first(said, "tool.strict"), first(said, "tool.strict_default")
    output_strict, output_tries = first(arrived, "tool.strict"), first(arrived, "tool.strict_default")
    if tries:
        diff.keep(tries, output_strict or output_tries)
    elif output_tries and strict:
        diff.keep(None, output_tries)
    elif output_tries:
        detail = "`strict` is left unset, which here means strict"
        schema = first(said, "tool.schema")
        decides = schema is not None and has_optional_property(schema.value)
        detail += ", so that optional arguments become required" * decides
        diff.record(
            Difference(
                "invented",
                output_tries,
                detail=detail,
                anchors=(tool.path,),
                sayable=True,
                weight="control" if decides else None,
            )
        )


def _compare_choice(diff: Diff) -> None:
    choice, allowed = (diff.source.first(kind) for kind in ("tool.choice", "tool.allowed"))
    output_choice, output_allowed = (diff.output.first(kind) for kind in ("tool.choice", "tool.allowed"))
    tools = diff.source.of("tool.definition")
    mode, usable = _usable(choice, allowed, tools)
    output_mode, output_usable = _usable(output_choice, output_allowed, diff.output.of("tool.definition"))
    for tool in tools:
        if tool not in usable and tool not in diff.partner:
            diff.adapt("tools-narrowed", tool)
    if mode == "none" or not diff.source.of(*_OFFERS):
        for fact in diff.open_source("tool.parallel") + diff.open_output("tool.parallel"):
            diff.adapt("moot", fact)
    if not diff.output.of(*_OFFERS) and (mode == "none" or not diff.source.of(*_OFFERS)):
        for setting in (choice, allowed, output_choice):
            diff.adapt("moot", setting)
    elif mode != output_mode:
        diff.compare(choice, output_choice, same=False)
        diff.keep(allowed, output_allowed)
    elif {diff.partner[t] for t in usable if t in diff.partner} == output_usable & set(diff.partner.values()):
        diff.keep(choice, output_choice)
        diff.keep(allowed, output_allowed)
    else:
        diff.compare(allowed or choice, output_allowed or output_choice, same=False)
        diff.settled.update(fact for fact in (choice, output_choice) if fact)


def _usable(choice: Fact | None, allowed: Fact | None, tools: list[Fact]) -> tuple[str, set[Fact]]:
    """The mode and the tools that the model may call. To name a tool is to require it and allow no other."""
    mode, name = choice.value if choice else ("auto", None)
    names = (name,) if mode == "named" else allowed.value if allowed else None
    if mode in ("none", "hosted"):
        return mode, set()
    usable = {
        tool for tool in tools if names is None or {str(tool.value.name), tool.value.name.name} & set(names)
    }
    return "required" if mode == "named" else mode, usable


def _compare_validation(diff: Diff) -> None:
    validated, output_validated = (reading.first("tool.validated") for reading in (diff.source, diff.output))
    choice = diff.output.first("tool.choice")
    mode = choice.value[0] if choice else "auto"
    if mode == "none":
        for fact in diff.open_source("tool.strict") + diff.open_output("tool.strict"):
            diff.adapt("moot", fact)
    # Google's guide to function calling: the mode ANY "guarantees function schema adherence".
    elif mode in ("required", "named") and diff.route.target in ("gemini", "interactions"):
        for fact in diff.open_source("tool.strict"):
            diff.adapt("strict-as-validated", fact)
    if (
        output_validated
        and not validated
        and diff.source.of("tool.strict", "tool.strict_default", "tool.allowed")
    ):
        for fact in [output_validated, *diff.open_source("tool.strict")]:
            diff.adapt("strict-as-validated", fact)
    elif validated and not output_validated and (strict := diff.open_output("tool.strict")):
        diff.settled.update(strict)
        if len(strict) == len(diff.output.of("tool.definition")):
            diff.adapt("strict-as-validated", validated)
