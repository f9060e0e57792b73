"""Other ways to say the same thing in Messages."""

from typing import Any

from wireproof.core.payload import DONE, Json, json_or_text
from wireproof.formats.base import variations as v
from wireproof.formats.base.folding import as_object, without
from wireproof.formats.base.variations import SDK, TRAFFIC, add, drop, drop_empty, each, put
from wireproof.formats.messages import write

TABLE = v.common_table()
request, reply, stream, error = TABLE.request, TABLE.reply, TABLE.stream, TABLE.error

_SCHEMA = "messages.schema"
_CACHE_COUNTS = ("cache_creation_input_tokens", "cache_read_input_tokens")
_MERGED = "the API's reference: consecutive turns of one role are combined"

# Requests


def _results(body: Json) -> list[Json]:
    return each(body, "messages.content", type="tool_result")


def _own_tools(body: Json) -> list[Json]:
    return [tool for tool in each(body, "tools") if "input_schema" in tool]


def _ids(body: Json) -> list[v.Place]:
    blocks = each(body, "messages.content", type="tool_use tool_result")
    return [(block, "id" if block["type"] == "tool_use" else "tool_use_id") for block in blocks]


def _to_blocks(body: Json) -> None:
    v.as_parts([body], "system")
    v.as_parts(each(body, "messages") + _results(body), "content")


@request(_MERGED, touches="turns")
def one_message_per_block(body: Json) -> None:
    """Each block is a message of its own."""
    v.expand([body], "messages", lambda m: [m | {"content": [block]} for block in each(m, "content")] or [m])


@request(SDK, touches="content")
def content_as_blocks(body: Json) -> None:
    """The system prompt, content and results are lists of blocks."""
    _to_blocks(body)


@request(SDK, touches="content")
def text_in_two_blocks(body: Json) -> None:
    """Each text is two blocks, in the system prompt and in results too."""
    _to_blocks(body)
    v.expand([body], "system", v.in_two)
    v.expand(each(body, "messages") + _results(body), "content", v.in_two)


@request(f"{SDK}: a result names its call", touches="turns")
def results_reversed(body: Json) -> None:
    """Results come in the opposite order to their calls."""
    v.reverse_runs(each(body, "messages"), "content", lambda block: block.get("type") == "tool_result")


@request("https://github.com/BerriAI/litellm/pull/34292", touches="ids")
def long_ids(body: Json) -> None:
    """Call ids have 64 characters, and differ in the last."""
    v.renumber(_ids(body), v.long_id)


@request("https://github.com/praxis-proxy/ai/pull/1000", touches="ids", departs="messages.call-id-repeated")
def ids_reused(body: Json) -> None:
    """Each turn numbers its calls from zero."""
    v.number_by_turn((name == "id", block, name) for block, name in _ids(body))


@request("https://github.com/router-for-me/CLIProxyAPI/pull/2158", touches="ids")
def hyphenated_ids(body: Json) -> None:
    """Call ids have one hyphen or several, and no tool's name before them."""
    v.renumber(_ids(body), lambda number: f"toolu_tool{'-48fc' * (number % 3)}-{number}")


@request(SDK, touches="ids")
def short_ids(body: Json) -> None:
    """Call ids are digits, from `0`."""
    v.renumber(_ids(body), str)


@request(SDK, touches="settings")
def null_fields(body: Json) -> None:
    """Every field that may be null, and is not set, is null."""
    blocks = each(body, "system") + each(
        body, "messages.content", type="text image document tool_use tool_result"
    )
    add(blocks + _own_tools(body), "cache_control")
    add(each(blocks, type="text document"), "citations")
    add(each(blocks, type="document"), "title", "context")
    add(_own_tools(body), "type")
    add(each(body, "tools.user_location"), "city", "country", "region", "timezone")
    add([body], "container", metadata={})
    add(each(body, "metadata"), "user_id")


@request(SDK, touches="settings")
def defaults_spelt_out(body: Json) -> None:
    """Tags and flags are given at their defaults."""
    add([body], stream=False)
    add(_own_tools(body), type="custom", strict=False)
    add([body] if body.get("tools") else [], tool_choice={"type": "auto"})
    add(each(body, "tool_choice", type="auto any tool"), disable_parallel_tool_use=False)
    add(_results(body), is_error=False)
    add(each(body, "messages.content", type="document search_result"), citations={"enabled": False})
    add([marker for node in v.everywhere(body) for marker in each(node, "cache_control")], ttl="5m")
    add(each(body, "messages.content", type="tool_use"), caller={"type": "direct"})


@request(SDK, touches="settings")
def empty_settings(body: Json) -> None:
    """Lists, maps and texts that are not set are empty."""
    add([body], system=[], stop_sequences=[], tools=[], metadata={}, output_config={})
    add(_own_tools(body), description="")


request("RFC 8259")(v.sorted_keys)

# Replies


@reply(TRAFFIC, touches="envelope")
def anthropic_envelope(body: Json) -> None:
    """The tier, region, cache details and callers that Anthropic adds."""
    add([body], "stop_details", "container", context_management={"applied_edits": []})
    add(each(body, "content", type="tool_use web_search_tool_result"), caller={"type": "direct"})
    for usage in each(body, "usage"):
        written = usage.get("cache_creation_input_tokens") or 0
        add([usage], cache_creation={"ephemeral_5m_input_tokens": written, "ephemeral_1h_input_tokens": 0})
        add([usage], server_tool_use={"web_search_requests": 0, "web_fetch_requests": 0})
        add([usage], service_tier="standard", inference_geo="global", **dict.fromkeys(_CACHE_COUNTS, 0))


@reply(TRAFFIC)
def usage_by_iteration(body: Json) -> None:
    """The usage is given again as its one iteration."""
    for usage in each(body, "usage"):
        counts = {name: usage.get(name) or 0 for name in ("input_tokens", "output_tokens", *_CACHE_COUNTS)}
        add([usage], iterations=[counts | {"type": "message", "cache_creation": usage.get("cache_creation")}])


@reply(TRAFFIC, touches="envelope")
def with_container(body: Json) -> None:
    """The reply names a container."""
    add([body], container={"id": "container_011CVx7d", "expires_at": "2026-09-21T15:13:20Z"})


@reply(SDK, touches="envelope")
def null_in_reply(body: Json) -> None:
    """Every optional field is null, and so are cache counts of zero."""
    drop_empty(each(body, "usage"), *_CACHE_COUNTS)
    add(each(body, "usage"), *_CACHE_COUNTS, "cache_creation", "server_tool_use", "service_tier")
    add(each(body, "content", type="text"), "citations")


@reply(SDK, touches="envelope")
def absent_fields(body: Json) -> None:
    """Nulls and cache counts of zero are left out."""
    drop_empty(each(body, "usage"), *_CACHE_COUNTS)
    drop_empty([body], "stop_sequence")


@reply(TRAFFIC, touches="text")
def answer_in_two_blocks(body: Json) -> None:
    """The answer is two text blocks."""
    v.expand([body], "content", v.in_two)


@reply("recording d04ee37093e8 has an empty block", touches="text", extended=True)
def empty_text_before_calls(body: Json) -> None:
    """An empty text block comes before each call."""
    blank = {"type": "text", "text": ""}
    v.expand([body], "content", lambda block: [blank, block] if block.get("type") == "tool_use" else [block])


@reply("https://github.com/BerriAI/litellm/issues/34692", extended=True, respells="stop.state")
def end_turn_after_calls(body: Json) -> None:
    """Calls end with `end_turn`."""
    put(each(body, stop_reason="tool_use"), stop_reason="end_turn")


# Streams

# Anthropic's Python SDK raises on a first fragment that is only white space, so no server can send one.
v.spaced_arguments(TABLE, lambda value: v.spaced(value).lstrip())
TABLE.option(write.NO_PING, "There is no `ping`.", "pings")
TABLE.option(write.INPUT_COUNTS_ONCE, "`message_delta` counts only the output.", "usage")
TABLE.option(
    write.EMPTY_FRAGMENT, "An empty fragment opens a call's input, and is all of an empty one.", "input"
)
TABLE.delivery(
    "unnamed",
    "There are no `event:` lines.",
    "https://github.com/earendil-works/pi/issues/4381",
    departs="messages.stream.event-name",
)

_START, _DELTA, _STOP = (f"content_block_{move}" for move in ("start", "delta", "stop"))
_ACCUMULATED = "`anthropic/lib/streaming/_messages.py` builds on the block as it starts"


def _deltas(events: list[Any], start: Json, kind: str) -> list[Json]:
    return [
        e
        for e in each(events, type=_DELTA)
        if e.get("index") == start.get("index") and each(e, "delta", type=kind)
    ]


def _remove(events: list[Any], removed: list[Json]) -> None:
    events[:] = [event for event in events if not any(event is other for other in removed)]


@stream(_ACCUMULATED, touches="start", extended=True)
def text_in_block_start(events: list[Any]) -> None:
    """A block starts with its first piece of text or thinking."""
    for start in each(events, type=_START):
        for block in each(start, "content_block", type="text thinking"):
            for first in (deltas := _deltas(events, start, f"{block['type']}_delta")[:1]):
                block[block["type"]] += first["delta"][block["type"]]
            _remove(events, deltas)


@stream(_ACCUMULATED, touches="signature", extended=True)
def signature_in_block_start(events: list[Any]) -> None:
    """A thinking block starts with its signature."""
    for start in each(events, type=_START):
        for signed in (deltas := _deltas(events, start, "signature_delta")):
            start["content_block"]["signature"] = signed["delta"]["signature"]
        _remove(events, deltas)


@stream("the example in Anthropic's guide to streaming", touches="signature", departs=_SCHEMA)
def start_without_signature(events: list[Any]) -> None:
    """A thinking block starts with no `signature` field."""
    drop_empty(each(events, "content_block", type="thinking"), "signature")


@stream(_ACCUMULATED, touches="input", extended=True)
def input_in_block_start(events: list[Any]) -> None:
    """A call starts with its whole input, and has no deltas."""
    for start in each(events, type=_START):
        deltas = _deltas(events, start, "input_json_delta")
        if (
            type(whole := json_or_text("".join(d["delta"]["partial_json"] for d in deltas) or "{}")) is dict
            and deltas
        ):
            start["content_block"]["input"] = whole
            _remove(events, deltas)


@stream(SDK, touches="citations")
def citations_after_text(events: list[Any]) -> None:
    """A block's citations follow its text."""
    for stop in each(events, type=_STOP):
        _remove(events, cited := _deltas(events, stop, "citations_delta"))
        events[events.index(stop) : events.index(stop)] = cited


@stream(_ACCUMULATED, touches="citations", extended=True)
def citations_in_block_start(events: list[Any]) -> None:
    """A text block starts with its citations."""
    for start in each(events, type=_START):
        if cited := _deltas(events, start, "citations_delta"):
            start["content_block"]["citations"] = each(cited, "delta.citation")
            _remove(events, cited)


@stream("the recorded cassettes of llama.cpp", touches="stops", extended=True)
def blocks_stop_last(events: list[Any]) -> None:
    """Every block stops only at the end."""
    for ending in each(events, type="message_delta")[:1]:
        _remove(events, stops := each(events, type=_STOP))
        events[events.index(ending) : events.index(ending)] = stops


@stream(f"{SDK}: each delta names its block", touches="stops input", extended=True)
def calls_by_turns(events: list[Any]) -> None:
    """Parallel calls are open together, and their deltas alternate."""
    calls = [
        start["index"] for start in each(events, type=_START) if each(start, "content_block", type="tool_use")
    ]
    places = [n for n, event in enumerate(events) if as_object(event).get("index") in calls]
    if places and not any(
        as_object(e).get("index") not in (None, *calls) for e in events[places[0] : places[-1]]
    ):
        runs = [[events[n] for n in places if events[n]["index"] == index] for index in calls]
        for place, event in zip(places, v.by_turns(runs), strict=True):
            events[place] = event


@stream(SDK, touches="usage")
def null_counts_at_end(events: list[Any]) -> None:
    """In `message_delta`, the input's counts are null."""
    put(each(each(events, type="message_delta"), "usage"), **dict.fromkeys(("input_tokens", *_CACHE_COUNTS)))


@stream(f"{SDK}: each count of the input is optional", touches="usage")
def cache_counts_at_end(events: list[Any]) -> None:
    """`message_delta` repeats the counts of the cache, and not that of the other input."""
    for start in each(events, "message.usage"):
        ends = each(each(events, type="message_delta"), "usage")
        add(ends, **{name: start[name] for name in _CACHE_COUNTS if name in start})
        drop(ends, "input_tokens")


@stream("https://github.com/router-for-me/CLIProxyAPI/issues/1700", touches="usage", extended=True)
def counts_only_at_end(events: list[Any]) -> None:
    """`message_start` counts zero, and `message_delta` everything."""
    for start in each(events, "message"):
        for usage in each(each(events, type="message_delta"), "usage")[-1:]:
            add([usage], **as_object(start.get("usage")))
            start["usage"] = {"input_tokens": 0, "output_tokens": 0}


@stream("https://github.com/jeremychone/rust-genai/pull/258", touches="usage", extended=True)
def counts_corrected_at_end(events: list[Any]) -> None:
    """`message_start` counts the whole prompt as uncached, and `message_delta` puts that right."""
    for start in each(events, "message"):
        for usage in each(each(events, type="message_delta"), "usage")[-1:]:
            if any(map((first := as_object(start.get("usage"))).get, _CACHE_COUNTS)):
                add([usage], **first)
                prompt = sum(first.get(name) or 0 for name in ("input_tokens", *_CACHE_COUNTS))
                start["usage"] = {"input_tokens": prompt, "output_tokens": 0}


@stream("Anthropic's guide to streaming: one or more, with cumulative counts", touches="usage")
def two_message_deltas(events: list[Any]) -> None:
    """A `message_delta` with the counts so far comes before the one with the stop reason."""
    for ending in each(events, type="message_delta")[:1]:
        early = {"delta": {"stop_reason": None, "stop_sequence": None}, "usage": {"output_tokens": 1}}
        events.insert(events.index(ending), ending | early)


@stream("Anthropic's guide to streaming: any number of them", touches="pings")
def pings_everywhere(events: list[Any]) -> list[Any]:
    """A `ping` comes before each event that is no delta of a block, even the first."""
    return v.flat_map(events, lambda e: [e] if e.get("type") in (_DELTA, "ping") else [{"type": "ping"}, e])


@stream("Anthropic's guide to streaming: new types may be added", touches="pings", extended=True)
def unknown_event(events: list[Any]) -> None:
    """An event of a new type follows `message_start`."""
    if each(events[:1], type="message_start"):
        events.insert(1, {"type": "message_progress"})


@stream("Anthropic's SDK passes over an event with no name", departs="messages.stream.not-json")
def done_after_the_end(events: list[Any]) -> None:
    """`[DONE]` follows `message_stop`."""
    if each(events[-1:], type="message_stop"):
        events.append(DONE)


@stream(
    "https://github.com/ls1intum/edutelligence/pull/1041",
    departs=f"{_SCHEMA} messages.stream.event-name messages.stream.unterminated",
)
def error_without_tag(events: list[Any]) -> None:
    """A proxy's error event has `error` and no `type`, as in Chat."""
    drop(each(events, type="error"), "type")


@stream("https://github.com/rynfar/meridian/pull/801", extended=True)
def stop_after_error(events: list[Any]) -> None:
    """`message_stop` follows an error."""
    if each(events[-1:], "error"):
        events.append({"type": "message_stop"})


# Errors


@error(TRAFFIC)
def other_request_id(body: Json) -> Json:
    """An error has a `request_id` if it had none, and else none."""
    return without(body, "request_id") if "request_id" in body else body | {"request_id": "req_011CVx7d"}
