"""Mistakes in whole replies and in errors."""

from ..editing import drop, lists, objects, remove, rewrite, strings, values
from ..flaw import after, before

_INPUT = "prompt_tokens input_tokens promptTokenCount total_input_tokens"
_OUTPUT = "completion_tokens output_tokens candidatesTokenCount total_output_tokens"
_CACHED = "cached_tokens cache_read_input_tokens cachedContentTokenCount total_cached_tokens"
_THOUGHT = "reasoning_tokens thinking_tokens thoughtsTokenCount total_thought_tokens"
_SIGNATURES = "signature thoughtSignature encrypted_content"


def _is_call(item):
    return "functionCall" in item or item.get("type") in ("function", "function_call", "tool_use")


@after("response", "*:*", "content/reply-whitespace", "changed.text.spacing")
def trims_the_answer(reply):
    return strings(reply, str.strip)


@after("response", "*:*", "content/reply-unicode", "changed.text")
def reads_the_answer_as_latin_1(reply):
    return strings(reply, lambda text: text.encode().decode("latin-1"))


@after("response", "*:*", "usage/input-and-output", "changed.usage.output *.usage-total")
def is_one_off_in_the_output_count(reply):
    rewrite(reply, _OUTPUT, lambda count: count + 1)


@after("response", "*:*", "usage/input-and-output", "changed.usage.input *.usage-total")
def estimates_the_input_count(reply):
    rewrite(reply, _INPUT, lambda count: count * 2)


@after("response", "*:*", "usage/input-and-output", "lost.usage.total *.usage-total")
def reports_a_total_of_zero(reply):
    rewrite(reply, "total_tokens totalTokenCount", 0)


@after("response", "*:*", "usage/cache-read", "lost.usage.cache_read")
def reports_no_cache_read(reply):
    rewrite(reply, _CACHED, 0)


@after("response", "messages:*", "usage/cache-write", "lost.usage.cache_write")
def takes_a_cache_write_for_a_read(reply):
    usage = reply["usage"]
    usage.update(cache_read_input_tokens=usage["cache_creation_input_tokens"], cache_creation_input_tokens=0)
    drop(usage, "cache_creation")


@after("response", "*:*", "usage/reasoning-tokens", "lost.usage.reasoning")
def reports_no_reasoning_tokens(reply):
    rewrite(reply, _THOUGHT, 0)


@after("response", "*:*", "usage/not-reported", "invented.usage.input changed.usage.input")
def makes_up_counts(reply):
    rewrite(reply, _INPUT, 12)


@after("response", "*:*", "tools/reply-parallel-calls", "lost.tool.call")
def returns_only_the_first_call(reply):
    for items in lists(reply):
        for call in [item for item in items if isinstance(item, dict) and _is_call(item)][1:]:
            items.remove(call)


@after("response", "*:*", "tools/reply-parallel-calls", "changed.tool.call.order")
def reverses_the_calls(reply):
    rewrite(
        reply,
        "tool_calls output content parts steps",
        lambda items: items[::-1] if isinstance(items, list) else items,
    )


@after("response", "*:*", "tools/reply-identical-calls", "lost.tool.call")
def takes_a_second_identical_call_for_a_repeat(reply):
    for items in lists(reply):
        if items and isinstance(items[-1], dict) and _is_call(items[-1]) and len(items) > 1:
            items.pop()


@after("response", "*:*", "tools/reply-parallel-calls", "*.reply-call-id-repeated")
def gives_the_calls_of_a_reply_one_id(reply):
    for call in [item for item in objects(reply) if _is_call(item)]:
        rewrite(call, "call_id" if "call_id" in call else "id", "call_1")


@after("response", "*:*", "tools/reply-text-then-call", "lost.text")
def drops_the_text_before_a_call(reply):
    rewrite(values(reply, "message"), "content", None)
    remove(reply, lambda item: "text" in item or item.get("type") in ("message", "model_output"))


@after("response", "chat:* responses:*", "tools/reply-broken-arguments", "changed.tool.call.arguments")
def empties_broken_arguments(reply):
    rewrite(reply, "arguments", "{}")


@after("response", "*:*", "stop-states/truncated-in-arguments", "changed.stop.state")
def asks_to_run_a_truncated_call(reply):
    rewrite(reply, "finish_reason", "tool_calls")
    rewrite(reply, "stop_reason", "tool_use")


@after("response", "*:*", "content/reply-text", "changed.stop.state")
def asks_for_tools_without_a_call(reply):
    rewrite(reply, "finish_reason", "tool_calls")
    rewrite(reply, "stop_reason", "tool_use")


@after("response", "messages:messages", "stop-states/stop-sequence", "lost.stop.sequence")
def forgets_which_sequence_matched(reply):
    reply.update(stop_reason="end_turn", stop_sequence=None)


@before("response", "*:*", "content/reply-two-candidates", "lost.text")
def reads_only_the_first_candidate(reply):
    rewrite(reply, "choices candidates", lambda answers: answers[:1])


@after("response", "*:*", "hosted-tools/reply-citation-offsets", "changed.citation changed.citation.span")
def shifts_a_citation(reply):
    rewrite(reply, "start_index startIndex", lambda offset: offset + 2)


@after("response", "*:*", "hosted-tools/reply-citation", "lost.citation")
def drops_citations(reply):
    drop(reply, "annotations", "citations", "groundingSupports", "citationMetadata")


@after(
    "response",
    "*:*",
    "reasoning/round-trip-signed-call",
    "lost.signature invented.signature changed.signature",
)
def caps_a_signature(reply):
    rewrite(reply, _SIGNATURES, lambda signature: signature[:40])
    for call in objects(reply, type="function"):  # in Chat, the id carries it too
        if "id" in call:
            call["id"] = call["id"][:40]


@after(
    "response",
    "*:*",
    "reasoning/reply-thought-then-answer",
    "changed.reasoning.text.order changed.text.order",
)
def puts_the_answer_before_the_thought(reply):
    rewrite(
        reply, "output content parts steps", lambda items: items[::-1] if isinstance(items, list) else items
    )


@after("response", "*:*", "content/reply-logprobs", "changed.logprobs")
def rounds_log_probabilities(reply):
    rewrite(reply, "logprob logProbability", round)


@before("response", "*:*", "media/reply-generated-image", "lost.media")
def drops_a_generated_image(reply):
    remove(reply, lambda item: "inlineData" in item or item.get("type") in ("image", "image_generation_call"))


@after("error", "*:*", "errors/bad-request", "changed.error.message lost.error.message")
def hides_the_providers_message(error):
    rewrite(error, "message", "Upstream request failed.")


@after("error", "*:*", "errors/rate-limited", "changed.error.status")
def makes_a_rate_limit_a_bad_request(error):
    error["status"] = 400


@after("error", "*:*", "errors/unauthenticated", "changed.error.status")
def makes_a_wrong_key_a_bad_gateway(error):
    error["status"] = 502


@after("error", "*:chat *:responses *:messages", "errors/rate-limited", "changed.error.retry_after")
def gives_the_delay_in_milliseconds(error):
    rewrite(error["headers"], "retry-after", lambda seconds: f"{seconds}000")


@after("error", "messages:*", "errors/rate-limited", "changed.error.code messages.error-type")
def calls_every_error_an_invalid_request(error):
    error["body"]["error"]["type"] = "invalid_request_error"


@after("error", "chat:* responses:*", "errors/context-overflow", "lost.error.overflow")
def drops_the_code_of_an_overflow(error):
    error["body"]["error"]["code"] = None


@after("response", "messages:chat", "dialects/call-id-of-earlier-turn", "changed.tool.call.id")
def passes_on_a_call_id_that_the_history_has(reply):
    for call in objects(reply, type="tool_use"):
        call["id"] = "call_0"


@after("response", "messages:chat", "dialects/matched-stop-sequence", "lost.stop.sequence")
def hides_the_stop_sequence_that_was_met(reply):
    reply.update(stop_reason="end_turn", stop_sequence=None)
