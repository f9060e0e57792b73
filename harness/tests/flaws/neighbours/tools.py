"""Mistakes with the tools, schemas, calls and results of a request."""

import json

from ..editing import drop, having, objects, remove_type, rename, rewrite, strings, swap, values
from ..flaw import after, before


def _schemas(request):
    return values(request, "parameters", "input_schema", "parametersJsonSchema")


@after("request", "*:*", "tools/definitions", "lost.tool.definition")
def offers_only_the_first_tool(request):
    rewrite(request, "tools functionDeclarations", lambda tools: tools[:1])


@after("request", "*:*", "tools/definitions", "lost.tool.description")
def drops_descriptions(request):
    drop(request, "description")


@after("request", "*:*", "tools/long-description", "changed.tool.description")
def caps_descriptions(request):
    rewrite(request, "description", lambda text: text[:1024] if isinstance(text, str) else text)


@after("request", "*:*", "schemas/nested-parameters", "lost.tool.schema")
def drops_required_below_the_root(request):
    drop([schema["properties"] for schema in _schemas(request)], "required")


@after("request", "*:*", "schemas/nested-parameters", "lost.tool.schema")
def drops_the_descriptions_of_properties(request):
    drop(_schemas(request), "description")


@after("request", "*:*", "schemas/nested-parameters", "changed.tool.schema")
def requires_every_property(request):
    for schema in having(request, "properties"):
        schema["required"] = list(schema["properties"])


@after("request", "*:*", "schemas/nested-parameters", "changed.tool.schema")
def takes_integers_for_numbers(request):
    return swap(request, "integer", "number")


@after("request", "*:*", "schemas/nested-parameters", "changed.tool.schema")
def loses_the_last_value_of_an_enum(request):
    rewrite(request, "enum", lambda choices: choices[:-1])


@after("request", "*:*", "schemas/exclusive-bounds", "changed.tool.schema lost.tool.schema")
def makes_a_bound_inclusive(request):
    rename(request, "exclusiveMinimum", "minimum")


@after("request", "*:*", "schemas/nullable-type-list", "lost.tool.schema")
def forgets_that_a_value_may_be_null(request):
    rewrite(request, "type", lambda kinds: kinds[0] if isinstance(kinds, list) else kinds)


@after("request", "*:*", "schemas/unions", "changed.tool.schema lost.tool.schema")
def keeps_the_first_branch_of_a_union(request):
    for schema in having(request, "anyOf"):
        schema.update(schema.pop("anyOf")[0])


@after("request", "*:*", "schemas/constraints", "lost.tool.schema")
def drops_defaults(request):
    drop(request, "default")


@after("request", "*:*", "schemas/recursive-ref", "changed.tool.schema lost.tool.schema")
def cuts_recursion_short(request):
    for schema in having(request, "$ref"):
        del schema["$ref"]
        schema["type"] = "object"


@after("request", "*:chat *:responses", "schemas/output-strict", "lost.output.strict")
def does_not_enforce_the_output_schema(request):
    rewrite(request, "strict", False)


@after("request", "*:chat", "schemas/output-schema", "lost.output.schema")
def asks_for_any_json_in_place_of_a_schema(request):
    request["response_format"] = {"type": "json_object"}
    request["messages"][-1]["content"] += " Answer in JSON."


@after("request", "*:*", "tools/choice-required", "lost.tool.choice changed.tool.choice")
def lets_the_model_choose_anyway(request):
    return strings(request, lambda text: {"required": "auto", "any": "auto", "ANY": "AUTO"}.get(text, text))


@after("request", "*:*", "tools/choice-none", "lost.tool.choice changed.tool.choice")
def offers_tools_that_are_ruled_out(request):
    drop(request, "tool_choice", "toolConfig")


@after("request", "*:*", "tools/one-call-limit", "lost.tool.parallel")
def inverts_the_one_call_limit(request):
    rewrite(request, "parallel_tool_calls disable_parallel_tool_use", lambda flag: not flag)


@after("request", "*:*", "tools/parallel-results", "changed.tool.result.value changed.tool.result.pairing")
def swaps_two_results(request):
    snow, fog = "Snow, -3 degrees", "Fog, 18 degrees"
    return strings(request, lambda text: {snow: fog, fog: snow}.get(text, text))


@after(
    "request",
    "*:gemini",
    "tools/results-out-of-order",
    "changed.tool.result.value changed.tool.result.pairing",
)
def pairs_results_by_position(request):
    request["contents"][-1]["parts"].reverse()
    drop(request, "id")


@after("request", "*:chat *:responses", "tools/call-and-result", "changed.tool.call.arguments")
def encodes_arguments_twice(request):
    rewrite(request, "arguments", json.dumps)


@after("request", "*:chat *:responses", "tools/call-and-result", "changed.tool.call.arguments")
def writes_arguments_as_python(request):
    rewrite(request, "arguments", lambda text: str(json.loads(text)))


@after("request", "*:*", "tools/argument-values", "changed.tool.call.arguments")
def reads_numbers_as_doubles(request):
    def as_doubles(text):
        return json.loads(text, parse_int=lambda digits: int(float(digits)))

    rewrite(
        request, "arguments", lambda value: json.dumps(as_doubles(value)) if isinstance(value, str) else value
    )
    return as_doubles(json.dumps(request))


@after(
    "request", "*:messages *:gemini *:interactions", "tools/argument-values", "changed.tool.call.arguments"
)
def prunes_null_arguments(request):
    rewrite(
        request, "record", lambda record: {name: item for name, item in record.items() if item is not None}
    )


@after("request", "*:*", "tools/call-and-result", "invented.tool.result.value")
def quotes_a_result(request):
    return swap(request, "Snow, -3 degrees", '"Snow, -3 degrees"')


@before("request", "*:*", "tools/result-text-parts", "changed.tool.result.value lost.tool.result.value")
def reads_only_the_first_part_of_a_result(request):
    rewrite(request, "content output result", lambda parts: parts[:1] if isinstance(parts, list) else parts)


@after("request", "*:*", "tools/call-and-result", "invented.tool.result.error")
def marks_every_result_as_an_error(request):
    for result in objects(request, type="tool_result") + objects(request, type="function_result"):
        result["is_error"] = True


@after("request", "*:chat", "tools/text-before-call", "lost.text")
def drops_the_text_beside_a_call(request):
    for turn in having(request, "tool_calls"):
        turn["content"] = None


@after(
    "request",
    "*:chat *:responses",
    "tools/parallel-results",
    "chat.call-id-repeated responses.call-id-repeated",
)
def gives_parallel_calls_one_id(request):
    rewrite(request, "id call_id tool_call_id", "call_1")


@after("request", "*:*", "tools/long-names", "changed.tool.definition.name *.tool-name-repeated")
def shortens_names_until_they_collide(request):
    rewrite(request, "name", lambda name: name[:40])


@after("request", "*:*", "hosted-tools/search-allowed-domains", "lost.hosted.search.allowed_domains")
def searches_every_domain(request):
    drop(request, "allowed_domains")


@after("request", "*:gemini", "tools/result-with-ref-key", "gemini.result-ref")
def parses_every_result(request):
    rewrite(request, "output", json.loads)


@after("request", "*:*", "schemas/property-order", "changed.output.schema*")
def sorts_the_properties_of_an_output(request):
    rewrite(request, "properties", lambda properties: dict(sorted(properties.items())))


@before("request", "responses:*", "content/agent-message", "lost.text")
def drops_an_agents_message(request):
    remove_type(request, "agent_message")


@after("stream", "messages:chat", "tools/reply-one-call", "changed.tool.call*")
def joins_a_repeated_name(events):
    rewrite(events, "name", lambda name: name * 3)
