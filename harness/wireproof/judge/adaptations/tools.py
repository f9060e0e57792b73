"""The adaptations of tools, their calls and their results."""

import json
import re

from wireproof.core.facts import Fact, ToolName
from wireproof.core.payload import json_or_text
from wireproof.formats.base.folding import as_object
from wireproof.judge.adaptations.entries import ARGUMENT, Table
from wireproof.judge.align import arguments, calls, results, tools
from wireproof.judge.diff import Diff, Difference, once, origins, part_of, parts_of
from wireproof.judge.json_schema import strays, types_of, walk
from wireproof.judge.values import frozen, strings_in

table = Table()

_STEM = 16  # an alias may be shortened
_OPENS_AS_ERROR = re.compile(r"\W*(tool[\W_]*(use|call)?[\W_]*)?(is_)?(error|fail)", re.IGNORECASE)
_STRICT = "tool.strict tool.validated tool.choice"
_SETTINGS = f"{_STRICT} tool.allowed tool.parallel"
_OFFERS = ("tool.definition", "hosted.search", "hosted.tool")


@table.allowed(
    "changed.tool.result.shape changed.tool.result.value",
    "google-genai `FunctionResponse.response`",
    one_way="tool.result",
)
def result_wrapped(diff: Diff, found: Difference) -> object:
    """Gemini takes a result as an object, so text is wrapped in one, or unwrapped."""
    result = found.fact if found.aspect else found.fact.owner
    return result and results.find_content(diff, result) is not None


@table.allowed("lost.tool.result.error", "openai `ChatCompletionToolMessageParam`", one_way="tool.result")
def error_as_text(diff: Diff, found: Difference) -> object:
    """Where a result has no error flag, its text says that it is an error."""
    arrived = parts_of(diff, diff.partner.get(found.fact.owner or found.fact), "tool.result.value")
    words = [fact.value for fact in arrived if isinstance(fact.value, str)]
    values = [*map(json_or_text, words), *(fact.value for fact in arrived)]
    return (
        any("error" in as_object(value) for value in values)
        or any(results.SAYS_ERROR.search(diff.added.get(fact, "")) for fact in arrived)
        or _OPENS_AS_ERROR.match("".join(words))
    )


@table.allowed(
    "changed.tool.definition.name changed.tool.call.name",
    "openai `FunctionDefinition.name`; beside a hosted tool, the reported error of `messages.tool-name-repeated`",
    one_way="tool",
)
def tool_alias(diff: Diff, found: Difference) -> object:
    """A tool name that a target may refuse gets an alias, which is restored in the reply."""
    assert found.counterpart
    before, after, known = found.fact.value.name, found.counterpart.value.name, diff.tools or {}
    if found.fact.kind == "tool.definition":
        return (
            tools.may_have_alias(diff, before)
            and not after.namespace
            and not tools.collides(diff, found.counterpart)
        )
    if before in known:
        return after == known[before].name
    if diff.route.is_request:  # a call in the history, to a tool that is no longer offered
        return tools.may_have_alias(diff, before)
    recased = str(after).lower() == str(before).lower() and any(after == t.name for t in known.values())
    flattened = before.namespace and before.name in after.name
    # Without the request, a name that may have needed an alias is taken to be the alias restored.
    alias, name = ("".join(filter(str.isalnum, text)) for text in (str(before), after.name))
    restored = diff.tools is None and tools.may_have_alias(diff, after) and name[:_STEM] in alias
    return recased or (diff.route.cross_format and (flattened or restored))


@table.allowed(
    "changed.tool.call.arguments", "The reported error of `messages.parameter-name`", one_way="tool"
)
def argument_alias(diff: Diff, found: Difference) -> object:
    """Past calls may use the aliases that their tool's arguments were given. A reply has the names restored."""
    before, after = found.fact.value, found.counterpart and found.counterpart.value
    tool = _tools_by_name(diff).get(before.name)
    if not (tool and tool in diff.partner and after and isinstance(before.arguments, dict)):
        return False
    aliases = arguments.offered(diff, tool, diff.partner[tool]).arguments
    aliased = {aliases.get(name, name): value for name, value in before.arguments.items()}
    return aliases and frozen(aliased) == frozen(after.arguments)


@once
def _tools_by_name(diff: Diff) -> dict[ToolName, Fact]:
    return {tool.value.name: tool for tool in diff.source.of("tool.definition")}


@table.allowed(
    "changed.tool.*.shape changed.tool.call.arguments lost.tool.grammar", "anthropic `ToolParam`", "tool"
)
def custom_as_function(diff: Diff, found: Difference) -> object:
    """A custom tool may be offered as a function with one string argument."""
    fact, output = found.fact, found.counterpart
    if fact.kind == "tool.call" and output and found.aspect == "arguments":
        may_be_custom = diff.tools is None and not diff.route.is_request
        is_custom = fact.value.custom or may_be_custom or calls.wants_custom(diff, fact)
        given = calls.free_text(fact.value)
        is_same = given is not None and given == calls.free_text(output.value)
        return (
            is_custom
            and is_same
            and fact.value.custom != output.value.custom
            and _fits_function(diff, output)
        )
    tool = fact.owner if fact.kind == "tool.grammar" else fact
    if not (tool and tool.kind == "tool.definition" and tool.value.custom and tool in diff.partner):
        return False
    schema, words = (part_of(diff, diff.partner[tool], kind) for kind in ("tool.schema", "tool.description"))
    properties = as_object(as_object(schema and schema.value.body).get("properties"))
    told = strings_in([part.value for part in (schema, words) if part])
    required = set(strings_in(as_object(schema and schema.value.body).get("required")))
    root, *inner = walk(schema) if schema else [{}]
    is_sound = required <= properties.keys() and not any(map(strays, (root, *inner)))
    takes_one_string = is_sound and len(properties) == 1 and any("string" in types_of(node) for node in inner)
    return takes_one_string and (fact is tool or any(fact.value[1] in text for text in told))


def _fits_function(diff: Diff, call: Fact) -> bool:
    """A past call names its argument as the function does, or the model learns the wrong name."""
    names = _argument_names(diff).get(call.value.name)
    return not names or call.value.custom or call.value.arguments.keys() <= names


@once
def _argument_names(diff: Diff) -> dict[ToolName, set[str]]:
    return {
        schema.owner.value.name: set(as_object(as_object(schema.value.body).get("properties")))
        for schema in diff.output.of("tool.schema")
        if schema.owner
    }


@table.allowed("changed.tool.description invented.tool.description", ARGUMENT)
def description_extended(diff: Diff, found: Difference) -> object:
    """A custom tool's grammar and a namespace's description may join the description of a function."""
    output = (found.counterpart or found.fact).owner
    if not output or not (source := origins(diff).get(output)):
        return False
    as_function = source.value.custom and not output.value.custom
    is_kept = not found.counterpart or str(found.fact.value) in str(found.counterpart.value)
    return is_kept and (as_function or source.value.name.namespace != output.value.name.namespace)


@table.allowed("lost.tool.definition", ARGUMENT, one_way="tool")
def tools_narrowed(diff: Diff, found: Difference) -> object:
    """Tools that the tool choice rules out may be left out."""
    return found.fact not in tools.choice(diff)[1]


@table.declared(
    "invented.tool.definition invented.tool.description invented.tool.schema",
    "The reported error of `converse.tools-missing`",
)
def tool_supplied(diff: Diff, found: Difference) -> object:
    """Converse refuses a history of calls without tools, so a request that offers none may be given some."""
    is_needed = diff.source.of("tool.call", "tool.result") and not tools.choice(diff)[1]
    return diff.route.target.calls_need_tools and is_needed


@table.allowed("*.tool.choice *.tool.allowed *.tool.parallel *.tool.strict", ARGUMENT, _SETTINGS)
def moot(diff: Diff, found: Difference) -> object:
    """A tool setting means nothing in a request in which no tool can be called."""
    if found.fact.kind == "tool.strict":
        return tools.choice(diff, of_output=True)[0] == "none"
    is_idle = tools.choice(diff)[0] == "none" or not diff.source.of(*_OFFERS)
    return is_idle and (found.fact.kind == "tool.parallel" or not diff.output.of(*_OFFERS))


@table.allowed(
    "*.tool.strict *.tool.validated", "google-genai `FunctionCallingConfigMode`, `9acbe0478c14`", _STRICT
)
def strict_as_validated(diff: Diff, found: Difference) -> object:
    """Gemini validates all calls or none, and forced ones always. Others mark each tool."""
    validated, output_validated = diff.firsts("tool.validated")
    mode = tools.choice(diff, of_output=True)[0]
    if found.rule == "lost.tool.strict" and mode == "required" and diff.route.target.validates_forced_calls:
        return True
    if output_validated:
        is_asked = any(map(diff.source.first, ("tool.strict", "tool.strict_default", "tool.allowed")))
        return is_asked and not validated and found.rule != "invented.tool.strict"
    if found.fact is validated:
        return mode != "none" and 0 < len(diff.output.of("tool.strict")) == len(
            diff.output.of("tool.definition")
        )
    return validated and found.change == "invented"


@table.allowed("*.tool.strict_default", ARGUMENT)
def strict_where_possible(diff: Diff, found: Difference) -> object:
    """Responses makes a tool strict unasked. No other format can say that, and a strict tool is no worse for it."""
    return found.change == "lost" or part_of(diff, origins(diff).get(found.fact.owner), "tool.strict")


@table.add("control", "invented.tool.strict_default", "`aa867a4842f5`")
def strict_by_default(diff: Diff, found: Difference) -> object:
    """A tool that becomes strict by default must be given its optional arguments too."""
    return (tool := origins(diff).get(found.fact.owner)) and tools.has_optional_argument(diff, tool)


@table.allowed("changed.tool.call.id", ARGUMENT)
def call_id_passed_on(diff: Diff, found: Difference) -> object:
    """Within one format, a repeated call id leaves the client no worse off than the provider itself would."""
    return (
        not diff.route.cross_format
        and found.counterpart
        and found.fact.value.id == found.counterpart.value.id
    )


@table.declared("changed.tool.call.arguments", ARGUMENT)
def arguments_repaired(diff: Diff, found: Difference) -> object:
    """vLLM parses past calls, so broken arguments may become JSON that keeps their text."""
    before, after = found.fact.value.arguments, found.counterpart and found.counterpart.value.arguments
    if not diff.route.is_request or found.fact.value.custom or isinstance(before, dict):
        return False
    text = before if isinstance(before, str) else json.dumps(before)
    closed = "".join(json.dumps(after, ensure_ascii=False).split())
    return isinstance(after, dict) and (
        before in after.values()
        or any(text in held for held in strings_in(after))
        or closed.startswith("".join(text.split()).rstrip(","))
    )
