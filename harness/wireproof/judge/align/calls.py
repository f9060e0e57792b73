"""Aligns tool calls. Ids may be renamed: `results` checks that the pairing holds."""

import re
from collections.abc import Hashable
from functools import reduce
from operator import getitem
from typing import Any

from wireproof.core.facts import Call, Fact
from wireproof.formats.base import reader
from wireproof.formats.base.folding import as_object
from wireproof.formats.reading import Reading
from wireproof.judge.align.matching import pair_up
from wireproof.judge.align.tools import PREDEFINED
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.values import excerpt, frozen, strings_in


def align(diff: Diff) -> None:
    _predefined_calls(diff)
    sources, outputs = diff.open_source("tool.call"), diff.open_output("tool.call")
    tools = diff.tools or {}
    names = {fact: fact.value.name for fact in sources + outputs}
    names |= {fact: tools[fact.value.name].name for fact in sources if fact.value.name in tools}
    given = {fact: frozen(free_text(fact.value) or fact.value.arguments) for fact in names}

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
        after = output.value.name
        if after != source.value.name or after != names[source]:
            detail = f"it names {str(after)!r}, where the tool is {str(names[source])!r}"
            diff.change(source, output, detail, "name")
        _compare_arguments(diff, source, output)
    _check_ids_are_new(diff, pairs)
    _check_generation(diff, pairs)


def _predefined_calls(diff: Diff) -> None:
    """A client runs a tool that its format defines only when it gets that tool's own item."""
    ids: set[object] = set()
    for call in diff.open_source("tool.call"):
        tool = (diff.tools or {}).get(call.value.name)
        if not tool or tool.name.namespace != PREDEFINED or tool.name == call.value.name:
            continue
        items = [step for step in diff.open_output("hosted.step") if step.key == f"{tool.name.name}_call"]
        functions = [f for f in diff.open_output("tool.call") if _is_same_call(f.value, call.value)]
        given, lists = call.value.arguments, _lists_as_text(diff, tool.name.name, call.value.arguments)
        is_whole = isinstance(given, dict) and not lists  # otherwise no item can be made of it as it is
        if items and not _holds(items[0], given, lists):
            diff.change(call, items[0], "the tool's own item has other arguments", "input")
        elif items and (call_id := frozen(items[0].value.get("call_id"))) in ids:
            diff.change(call, items[0], "its id is that of an earlier call in the reply", "id")
        elif items:
            ids.add(call_id)
            diff.keep(call, items[0])
        elif functions and is_whole:
            detail = f"the client offered `{tool.name.name}`, and gets no item of that tool"
            diff.change(call, functions[0], detail, "shape")
        elif functions:
            diff.keep(call, functions[0])


def _is_same_call(one: Call, other: Call) -> bool:
    return one.name == other.name or bool(one.id and one.id == other.id)


def _lists_as_text(diff: Diff, tool: str, arguments: object) -> set[str]:
    """The arguments that must be lists, and that the model wrote as one text (openai/codex#13927)."""
    due = dict(diff.route.target.tool_arguments).get(tool, "").split()
    lists = {argument.partition(":")[0].removesuffix("?") for argument in due if argument.endswith("[]")}
    return {name for name in lists if isinstance(as_object(arguments).get(name), str)}


def _holds(item: Fact, arguments: object, lists: set[str]) -> bool:
    """A text in place of one of these `lists` may be wrapped, parsed or split."""
    return isinstance(arguments, dict) and any(
        all(
            _words(value) <= _words(holder.get(name))
            if name in lists
            else frozen(holder.get(name)) == frozen(value)
            for name, value in arguments.items()
        )
        for holder in map(as_object, item.value.values())
    )


def _words(value: object) -> set[str]:
    return set(re.findall(r"\w+", " ".join(strings_in(value))))


def _check_ids_are_new(diff: Diff, pairs: list[tuple[Fact, Fact]]) -> None:
    """Clients keep calls by id, and Anthropic refuses a conversation in which two share one."""
    used = {fact.value[0] for fact in diff.request.of("tool.call", "tool.result")} if diff.request else set()
    rejected = diff.route.target.refuses_repeated_call_ids
    for source, output in pairs:
        if output.value.id and output.value.id in used:
            detail = f"its id {output.value.id!r} is that of an earlier call in the conversation"
            diff.record(Difference("changed", source, output, detail, "id", rejected=rejected))


def offers_older_functions(diff: Diff) -> bool:
    """Chat's `functions`, which came before its `tools`, and no tool beside them."""
    offered = diff.request.of("tool.definition") if diff.request else []
    return bool(offered) and all(tool.path[0] == "functions" for tool in offered)


def _check_generation(diff: Diff, pairs: list[tuple[Fact, Fact]]) -> None:
    """A client looks for a call only in the field that goes with its offer: see openai `ChatCompletionMessage`."""
    if not (diff.route.cross_format and diff.request and diff.request.first("tool.definition")):
        return
    is_older = offers_older_functions(diff)
    if not is_older and diff.request.body.get("functions"):
        return
    for source, output in pairs:
        # Gemini's `functionCall` may be spelt so too.
        if (output.path[-2:] == ("message", "function_call")) != is_older:
            offer, field = ("functions", "tool_calls") if is_older else ("tools", "function_call")
            diff.change(source, output, f"the client offered `{offer}`, and gets `{field}`", "shape")


def free_text(call: Call) -> Any:
    """A custom tool's input, also where it travels as a function's one string argument."""
    if call.custom:
        return call.arguments
    values = list(call.arguments.values()) if isinstance(call.arguments, dict) else []
    return values[0] if len(values) == 1 and isinstance(values[0], str) else None


def wants_custom(diff: Diff, call: Fact) -> bool:
    """Whether a reply's call is to a tool that the client declared as custom."""
    declared = (diff.tools or {}).get(call.value.name)
    return bool(declared and declared.custom and not diff.route.is_request)


def _compare_arguments(diff: Diff, source: Fact, output: Fact) -> None:
    before, after = _as_the_client_names_them(diff, source.value), output.value
    if wants_custom(diff, source) and not after.custom:
        diff.change(source, output, "the client declared a custom tool, and gets a function call", "shape")
    elif _is_unparsable(diff, source, output):
        detail = "the arguments are empty, which is not JSON, where a client expects `{}`"
        diff.change(source, output, detail, "arguments")
    elif wants_custom(diff, source) and _is_input_as_given(before, after):
        return
    elif before.custom != after.custom or frozen(before.arguments) != frozen(after.arguments):
        detail = f"the arguments {excerpt(before.arguments)} became {excerpt(after.arguments)}"
        diff.change(source, output, detail, "arguments")
    elif not (diff.route.is_request or diff.route.target.numbers_are_doubles) and _is_floated(
        before.arguments, after.arguments
    ):
        diff.change(source, output, "an integer among its arguments is written with a fraction", "integer")


def _as_the_client_names_them(diff: Diff, call: Call) -> Call:
    own = diff.arguments.get(call.name)
    if not (own and isinstance(call.arguments, dict)):
        return call
    return call._replace(arguments={own.get(name, name): value for name, value in call.arguments.items()})


def _is_input_as_given(before: Call, after: Call) -> bool:
    """The function that stands for a custom tool got the bare text, or arguments that are not one string."""
    if before.arguments == after.arguments:
        return True
    is_whole = free_text(before) is None and isinstance(after.arguments, str)
    return is_whole and frozen(before.arguments) == frozen(reader.arguments(after.arguments))


def _is_floated(before: Any, after: Any) -> bool:
    """Of equal values. A typed client refuses `20.0` for an integer, as Codex does (duolahypercho/codex-router#178)."""
    if isinstance(before, dict):
        return any(_is_floated(value, after[name]) for name, value in before.items())
    if isinstance(before, list):
        return any(map(_is_floated, before, after))
    # JavaScript writes every integer from 1e21 on with an exponent.
    return type(before) is int and type(after) is float and abs(before) < 2**63


def _is_unparsable(diff: Diff, source: Fact, output: Fact) -> bool:
    """In a reply that ends well. Readers take empty arguments for none, but `JSON.parse` does not."""
    route = diff.route
    if route.is_request or source.value.arguments != {} or not route.target.arguments_are_text:
        return False
    ends_well = all(stop.value in ("completed", "tools") for stop in diff.source.of("stop.state"))
    was_empty = route.source.arguments_are_text and _is_empty(diff.source, source)
    return ends_well and not was_empty and _is_empty(diff.output, output)


def _is_empty(reply: Reading, call: Fact) -> bool:
    if call.value.custom or call.value.arguments != {}:
        return False
    node = reduce(getitem, call.path, reply.body)
    return not (as_object(node.get("function")) or node).get("arguments")
