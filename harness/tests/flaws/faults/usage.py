"""Faults in token counts."""

from ..editing import drop, having, objects, remove, values
from ..flaw import after, before


@after(
    "response",
    "messages:chat messages:responses",
    "usage/cache-read",
    "changed.usage.input",
    fault="cached-tokens-miscounted",
)
def counts_cached_tokens_twice(reply):
    reply["usage"]["input_tokens"] += reply["usage"]["cache_read_input_tokens"]


@after(
    "response",
    "chat:messages chat:gemini",
    "usage/cache-read",
    "changed.usage.input",
    fault="cached-tokens-miscounted",
)
def leaves_cached_tokens_out_of_the_prompt(reply):
    [cached] = values(reply, "cached_tokens")
    reply["usage"]["prompt_tokens"] -= cached
    reply["usage"]["total_tokens"] -= cached


@before(
    "response",
    "chat:gemini messages:gemini responses:gemini",
    "usage/reasoning-tokens",
    "changed.usage.output",
    fault="thought-tokens-omitted",
)
def leaves_out_thought_tokens(reply):
    usage = reply["usageMetadata"]
    usage["totalTokenCount"] -= usage.pop("thoughtsTokenCount")


@before(
    "stream",
    "chat:messages",
    "usage/running-totals",
    "changed.usage.output",
    fault="stream-usage-merged-wrongly",
)
def adds_up_running_totals(events):
    counts = having(events, "output_tokens")
    counts[-1]["output_tokens"] = sum(usage["output_tokens"] for usage in counts)


@before(
    "stream",
    "chat:messages",
    "usage/cache-read varied",
    "changed.usage.input",
    fault="stream-usage-merged-wrongly",
)
def forgets_the_opening_counts(events):
    for start in having(events, "message"):
        start["message"]["usage"] = {"input_tokens": 0, "output_tokens": 0}


@after(
    "request",
    "messages:chat",
    "usage/input-and-output",
    "lost.usage.input",
    fault="stream-usage-zero",
    seen_in="stream",
)
def never_asks_for_usage(request):
    drop(request, "stream_options")


@after(
    "stream",
    "messages:chat messages:responses",
    "usage/input-and-output",
    "lost.usage.input",
    fault="stream-usage-zero",
)
def finishes_before_usage_arrives(events):
    objects(events, type="message_delta")[-1]["usage"] = {"output_tokens": 0}


@after(
    "stream",
    "chat:messages chat:chat",
    "usage/chunk-asked-for",
    "lost.usage.input",
    fault="usage-chunk-shape",
)
def never_sends_the_usage_chunk(events):
    remove(events, lambda chunk: chunk.get("usage"))


@after(
    "stream",
    "chat:messages chat:chat",
    "usage/chunk-asked-for",
    "chat.stream.usage-chunk",
    fault="usage-chunk-shape",
)
def gives_the_usage_chunk_a_choice(events):
    having(events, "usage")[-1]["choices"] = [{"index": 0, "delta": {}, "finish_reason": None}]


@before(
    "request",
    "chat:messages chat:gemini",
    "usage/chunk-not-asked-for",
    "invented.usage.unasked",
    fault="usage-chunk-shape",
    seen_in="stream",
)
def always_sends_the_usage_chunk(request):
    request["stream_options"] = {"include_usage": True}
