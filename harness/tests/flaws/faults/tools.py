"""Faults with tools, their calls and their results."""

import json
import re

from ..editing import become, drop, having, objects, remove, remove_type, rewrite, turns, values
from ..flaw import after, before


def _restore_call_ids(request, given):
    for number, call_id in enumerate(dict.fromkeys(values(given, "tool_call_id", "call_id"))):
        objects(request, type="tool_use")[number]["id"] = call_id
        objects(request, type="tool_result")[number]["tool_use_id"] = call_id


@after(
    "request",
    "responses:chat messages:chat chat:responses",
    "tools/call-without-result",
    "chat.call-unanswered responses.call-unanswered",
    fault="unpaired-call-or-result",
)
def leaves_a_call_unanswered(request):
    remove(request, lambda item: item.get("role") == "tool" or item.get("type") == "function_call_output")


@after(
    "request",
    "responses:chat messages:chat",
    "tools/result-without-call",
    "chat.result-unmatched",
    fault="unpaired-call-or-result",
)
def forwards_an_orphaned_result(request, given):
    [call_id] = values(given, "call_id", "tool_use_id")
    [output] = values(objects(given, type="tool_result"), "content") or values(given, "output")
    request["messages"][0] = {"role": "tool", "tool_call_id": call_id, "content": output}


@after(
    "request",
    "chat:gemini",
    "tools/parallel-results",
    "gemini.call-unanswered",
    fault="parallel-results-not-grouped",
)
def gives_each_result_its_own_turn(request):
    results = request["contents"].pop()
    request["contents"] += [{"role": "user", "parts": [part]} for part in results["parts"]]


@after(
    "request",
    "chat:messages responses:messages",
    "tools/ids-with-punctuation",
    "messages.call-id",
    fault="tool-id-illegal",
)
def forwards_call_ids_unchanged(request, given):
    _restore_call_ids(request, given)


@after(
    "request",
    "chat:messages",
    "tools/ids-with-punctuation",
    "messages.call-id-repeated",
    fault="tool-id-illegal",
)
def cleans_call_ids_until_they_collide(request, given):
    _restore_call_ids(request, given)
    rewrite(request, "id tool_use_id", lambda call_id: re.sub(r"[^\w-]", "_", call_id))


@after(
    "response",
    "chat:gemini",
    "tools/reply-identical-calls",
    "chat.reply-call-id-repeated",
    fault="minted-id-collision",
)
def names_a_call_after_its_function(reply):
    for call in objects(reply, type="function"):
        call["id"] = f"call_{call['function']['name']}"


@after(
    "request",
    "gemini:chat gemini:messages",
    "tools/successive-calls",
    "chat.call-id-repeated messages.call-id-repeated",
    fault="minted-id-collision",
)
def numbers_calls_anew_in_each_turn(request):
    rewrite(request, "id tool_call_id tool_use_id", "call_0")


@after("request", "messages:chat", "tools/long-names", "chat.tool-name", fault="tool-name-not-round-tripped")
def forwards_long_names(request, given):
    for tool, original in zip(request["tools"], given["tools"], strict=True):
        tool["function"]["name"] = original["name"]


@after(
    "response",
    "messages:chat",
    "tools/round-trip-long-names",
    "changed.tool.call.name",
    fault="tool-name-not-round-tripped",
)
def returns_the_alias(reply, given):
    for call, upstream in zip(objects(reply, type="tool_use"), values(given, "function"), strict=True):
        call["name"] = upstream["name"]


@after(
    "stream",
    "messages:chat messages:gemini",
    "tools/round-trip-claude-code-reads",
    "changed.tool.call.name",
    fault="tool-name-not-round-tripped",
)
def returns_names_in_lower_case(events):
    rewrite(events, "name", str.lower)


@before(
    "request",
    "responses:chat gemini:chat chat:messages",
    "tools/choice-named",
    "lost.tool.choice",
    fault="tool-choice-weakened",
)
def ignores_the_tool_choice(request):
    drop(request, "tool_choice", "toolConfig")


@before(
    "request",
    "responses:chat chat:messages",
    "tools/choice-required-one-call",
    "lost.tool.parallel",
    fault="tool-choice-weakened",
)
def forgets_the_one_call_limit(request):
    drop(request, "parallel_tool_calls")


@before(
    "request",
    "messages:chat messages:gemini",
    "tools/result-is-error",
    "lost.tool.result.error",
    fault="tool-error-flag-dropped",
)
def drops_the_error_flag(request):
    drop(request, "is_error")


@after(
    "stream",
    "chat:messages",
    "tools/reply-no-argument-call",
    "changed.tool.call.arguments",
    fault="zero-argument-call",
)
def streams_no_arguments_at_all(events):
    rewrite(events, "arguments", "")


@after(
    "request", "chat:messages", "tools/arguments-empty-string", "messages.schema", fault="zero-argument-call"
)
def sends_empty_text_as_input(request):
    rewrite(request, "input", "")


@after(
    "request", "chat:gemini", "tools/call-and-result", "gemini.empty-name", fault="function-response-shape"
)
def leaves_a_result_unnamed(request):
    for result in values(request, "functionResponse"):
        result["name"] = ""


@after("request", "chat:gemini", "tools/call-and-result", "gemini.schema", fault="function-response-shape")
def leaves_a_result_unwrapped(request, given):
    rewrite(request, "response", turns(given)[-1]["content"])


@before(
    "request", "responses:chat", "tools/custom-with-grammar", "lost.tool.definition", fault="custom-tool-lost"
)
def skips_custom_tools(request):
    remove_type(request, "custom")


@after(
    "response",
    "responses:chat",
    "tools/round-trip-custom-tool",
    "changed.tool.call.shape",
    fault="custom-tool-lost",
)
def returns_a_custom_call_as_a_function_call(reply):
    for call in objects(reply, type="custom_tool_call"):
        call.update(type="function_call", id="fc_1", arguments=json.dumps({"input": call.pop("input")}))


@before("request", "responses:chat", "tools/namespaces", "lost.tool.definition", fault="namespace-tool-lost")
def skips_namespaces(request):
    remove_type(request, "namespace")


@after(
    "response",
    "responses:chat",
    "tools/round-trip-namespace-tool",
    "changed.tool.call.name",
    fault="namespace-tool-lost",
)
def returns_a_call_without_its_namespace(reply):
    drop(reply, "namespace")


@before(
    "request",
    "messages:chat messages:responses",
    "hosted-tools/web-search",
    "lost.hosted.search",
    fault="hosted-tool-mishandled",
)
def makes_an_empty_function_of_a_hosted_tool(request):
    for tool in having(request["tools"], "name"):
        become(tool, {"name": tool["name"], "input_schema": {"type": "object", "properties": {}}})


@before(
    "request",
    "chat:messages",
    "hosted-tools/web-search",
    "lost.hosted.search",
    fault="hosted-tool-mishandled",
)
def skips_web_search(request):
    drop(request, "web_search_options")
