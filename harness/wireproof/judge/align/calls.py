"""Aligns tool calls. Ids may be renamed: `results` checks that the pairing holds."""

import json
from collections.abc import Hashable, Mapping
from functools import reduce
from operator import getitem
from typing import Any

from wireproof.core.facts import Call, Fact, Tool, ToolName
from wireproof.formats.base.folding import as_object
from wireproof.formats.reading import Reading
from wireproof.judge.align.matching import pair_up
from wireproof.judge.align.tools import may_have_alias, upstream_tools
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.excerpts import excerpt
from wireproof.judge.values import frozen, strings_in

_STEM = 16  # an alias may be shortened


def align(diff: Diff) -> None:
    sources, outputs = diff.open_source("tool.call"), diff.open_output("tool.call")
    tools = upstream_tools(diff) if diff.route.is_request else diff.client_tools or {}
    names = {fact: fact.value.name for fact in sources + outputs}
    names |= {fact: tools[fact.value.name].name for fact in sources if fact.value.name in tools}
    given = {fact: frozen(_free_text(fact.value) or fact.value.arguments) for fact in names}

    def call_id(fact: Fact) -> Hashable:
        return str(fact.value.id) if fact.value.id else None

    pairs = pair_up(
        sources,
        outputs,
        lambda fact: (call_id(fact), names[fact], given[fact]),
        lambda fact: (names[fact], given[fact]),
        call_id,
        names.get,
        given.get,
    )
    for source, output in pairs:
        diff.keep(source, output)
        _compare_names(diff, source, output, tools)
        _compare_arguments(diff, source, output, tools.get(source.value.name))
    _check_ids_are_new(diff, pairs)
    if any(stop.value in ("cut", "failed") for stop in diff.source.of("stop.state")):
        for source in diff.open_source("tool.call")[-1:]:
            if source is sources[-1]:
                diff.adapt("failure-signalled", source)


def _check_ids_are_new(diff: Diff, pairs: list[tuple[Fact, Fact]]) -> None:
    """Clients keep calls by id, and Anthropic refuses a conversation in which two share one."""
    route = diff.route
    used = {fact.value[0] for fact in diff.asked.of("tool.call", "tool.result")} if diff.asked else set()
    for source, output in pairs:
        # Within one format, a client gets no worse than it would from the provider itself.
        passed_on = not route.cross_format and source.value.id == output.value.id
        if output.value.id and output.value.id in used and not passed_on:
            detail = f"its id {output.value.id!r} is that of an earlier call in the conversation"
            rejected = route.target == "messages"
            diff.record(Difference("changed", source, output, detail, "id", sayable=True, rejected=rejected))


def _free_text(call: Call) -> Any:
    """A custom tool's input, also where it travels as a function's one string argument."""
    if call.custom:
        return call.arguments
    values = list(call.arguments.values()) if isinstance(call.arguments, dict) else []
    return values[0] if len(values) == 1 and isinstance(values[0], str) else None


def _compare_names(diff: Diff, source: Fact, output: Fact, tools: Mapping[ToolName, Tool]) -> None:
    before, after = source.value.name, output.value.name
    declared = tools.get(before)
    if declared:
        right = after == declared.name
    elif diff.route.is_request:  # a call in the history, to a tool that is no longer offered
        right = after == before or may_have_alias(before)
    else:
        recased = (
            after in {tool.name for tool in tools.values()} and str(after).lower() == str(before).lower()
        )
        flattened = diff.route.cross_format and before.namespace and before.name in after.name
        # Without the request, a name that may have needed an alias is taken to be the alias restored.
        restored = (
            diff.client_tools is None
            and diff.route.cross_format
            and may_have_alias(after)
            and _share_a_stem(before, after)
        )
        right = after == before or recased or flattened or restored
    if not right:
        detail = f"it names {str(after)!r}, where the tool is {str(declared.name if declared else before)!r}"
        diff.record(Difference("changed", source, output, detail, "name"))
    elif after != before:
        diff.adapt("tool-alias", source, output)


def _share_a_stem(alias: ToolName, name: ToolName) -> bool:
    letters = ["".join(filter(str.isalnum, text)) for text in (str(alias), name.name)]
    return letters[1][:_STEM] in letters[0]


def _compare_arguments(diff: Diff, source: Fact, output: Fact, declared: Tool | None) -> None:
    before: Call = source.value
    after: Call = output.value
    wants_custom = bool(declared and declared.custom and not diff.route.is_request)
    may_be_custom = diff.client_tools is None and not diff.route.is_request
    if wants_custom and not after.custom:
        detail = "the client declared a custom tool, and gets a function call"
        diff.record(Difference("changed", source, output, detail, "shape", sayable=True))
    elif _is_unparsable(diff, source, output):
        detail = "the arguments are empty, which is not JSON, where a client expects `{}`"
        diff.record(Difference("changed", source, output, detail, "arguments", sayable=True))
    elif before.custom == after.custom and frozen(before.arguments) == frozen(after.arguments):
        return
    elif (
        before.custom != after.custom
        and (before.custom or wants_custom or may_be_custom)
        and _same_input(before, after)
    ):
        diff.adapt("custom-as-function", source, output)
    elif diff.source.cut and source is diff.source.of("tool.call")[-1]:
        diff.adapt("failure-signalled", source, output)
    else:
        detail = f"the arguments {excerpt(before.arguments)} became {excerpt(after.arguments)}"
        sayable = False if wants_custom and _free_text(before) is None else None
        excuse = "arguments-repaired" if diff.route.is_request and _is_repaired(before, after) else ""
        diff.record(
            Difference("changed", source, output, detail, "arguments", sayable=sayable, excuse=excuse)
        )


def _is_repaired(before: Call, after: Call) -> bool:
    """What was no JSON object is now held in one, or is closed where it was cut."""
    if before.custom or isinstance(before.arguments, dict) or not isinstance(after.arguments, dict):
        return False
    if any(before.arguments == value for value in after.arguments.values()):
        return True
    text = before.arguments if isinstance(before.arguments, str) else json.dumps(before.arguments)
    closed = "".join(json.dumps(after.arguments, ensure_ascii=False).split())
    is_held = any(text in held for held in strings_in(after.arguments))
    return is_held or closed.startswith("".join(text.split()).rstrip(","))


def _is_unparsable(diff: Diff, source: Fact, output: Fact) -> bool:
    """In a reply that ends well. Readers take empty arguments for none, but `JSON.parse` does not."""
    if diff.route.is_request or source.value.arguments != {} or not _has_empty_arguments(diff.output, output):
        return False
    ends_well = all(stop.value in ("completed", "tools") for stop in diff.source.of("stop.state"))
    return ends_well and not _has_empty_arguments(diff.source, source)


def _has_empty_arguments(reply: Reading, call: Fact) -> bool:
    if reply.format not in ("chat", "responses") or call.value.custom or call.value.arguments != {}:
        return False
    node = reduce(getitem, call.path, reply.body)
    return not (as_object(node.get("function")) or node).get("arguments")


def _same_input(before: Call, after: Call) -> bool:
    return _free_text(before) is not None and _free_text(before) == _free_text(after)
