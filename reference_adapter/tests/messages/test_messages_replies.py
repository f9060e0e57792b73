"""Replies, streams and errors, to and from Messages."""

import json

import pytest

from wirerelay import convert_error, convert_response, open_stream

PAGE = {"url": "https://example.com/", "title": "Example"}


def to_messages(message, finish="stop"):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish}
    reply = {"id": "r", "model": "m", "choices": [choice], "usage": {"prompt_tokens": 1}}
    result = convert_response(reply, source="chat", target="messages")
    return json.loads(result.body), [found.code for found in result.diagnostics]


def run(source, target, events):
    stream = open_stream(source=source, target=target)
    return stream, [out for event in events for out in stream.feed_event(event)] + stream.finish_events()


def annotation(start, end):
    return {"type": "url_citation", "url_citation": {**PAGE, "start_index": start, "end_index": end}}


def text_block(index, text, *citations):
    deltas = [{"type": "citations_delta", "citation": cited} for cited in citations]
    return [
        {"type": "content_block_start", "index": index, "content_block": {"type": "text", "text": ""}},
        *({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas),
        {"type": "content_block_delta", "index": index, "delta": {"type": "text_delta", "text": text}},
        {"type": "content_block_stop", "index": index},
    ]


def claude_stream(*events, first_usage=None, last_usage=None):
    return [
        {"type": "message_start", "message": {"id": "msg_1", "model": "m", "usage": first_usage}},
        *events,
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": last_usage},
        {"type": "message_stop"},
    ]


def test_an_unsigned_thought_has_an_empty_signature():
    body, _ = to_messages({"reasoning_content": "Hm", "content": "Yes"})
    assert body["content"][0] == {"type": "thinking", "thinking": "Hm", "signature": ""}


def test_text_is_cut_around_citations_and_overlapping_ones_share_a_block():
    body, _ = to_messages({"content": "abcdefgh", "annotations": [annotation(3, 6), annotation(1, 4)]})
    found = [(block["text"], len(block.get("citations", ()))) for block in body["content"]]
    assert found == [("a", 0), ("bcdef", 2), ("gh", 0)]


def test_an_unknown_ending_never_reads_as_the_end_of_a_turn():
    body, codes = to_messages({"content": "Yes"}, finish="gremlins")
    assert body["stop_reason"] != "end_turn"
    assert codes == ["stop_state_changed"]


def test_a_later_input_count_is_added_to_the_earlier_cache_counts():
    first = {
        "input_tokens": 10,
        "cache_read_input_tokens": 100,
        "cache_creation_input_tokens": 30,
        "cache_creation": {"ephemeral_5m_input_tokens": 10, "ephemeral_1h_input_tokens": 20},
        "output_tokens": 1,
    }
    events = claude_stream(first_usage=first, last_usage={"input_tokens": 15, "output_tokens": 7})
    usage = run("messages", "chat", events)[0].usage
    assert (usage.input, usage.output, usage.cache_write_5m, usage.cache_write_1h) == (145, 7, 10, 20)


def test_a_streamed_citation_covers_the_characters_of_its_block():
    cited = {"type": "web_search_result_location", **PAGE}
    _, chunks = run("messages", "chat", claude_stream(*text_block(0, "Né "), *text_block(1, "là", cited)))
    deltas = [choice["delta"] for chunk in chunks for choice in chunk["choices"]]
    assert [found for delta in deltas for found in delta.get("annotations", ())] == [annotation(3, 5)]


@pytest.mark.parametrize(
    ("status", "error", "expected"),
    [
        (503, {"message": "Busy"}, (529, "overloaded_error", "Busy")),
        (429, {"message": "Slow"}, (429, "rate_limit_error", "Slow")),
        (
            400,
            {"message": "Long", "code": "context_length_exceeded"},
            (400, "invalid_request_error", "prompt is too long: Long"),
        ),
    ],
)
def test_a_failure_takes_the_form_that_anthropics_clients_act_on(status, error, expected):
    result = convert_error({"error": error}, source="chat", target="messages", status=status)
    said = json.loads(result.body)["error"]
    assert (result.status, said["type"], said["message"]) == expected


def test_totals_after_a_compaction_replace_the_first_counts():
    first = {"input_tokens": 100, "cache_read_input_tokens": 5000, "output_tokens": 7}
    last = {"input_tokens": 181, "cache_read_input_tokens": 0, "output_tokens": 8, "iterations": [first, {}]}
    stream, _ = run("messages", "chat", claude_stream(first_usage=first, last_usage=last))
    assert (stream.usage.input, stream.usage.cache_read) == (181, 0)
    assert [found.code for found in stream.diagnostics] == ["usage_omitted"]


@pytest.mark.parametrize(("start", "cited_blocks", "codes"), [(3, [2], []), (0, [], ["citation_omitted"])])
def test_a_late_citation_joins_only_the_block_that_it_supports(start, cited_blocks, codes):
    deltas = [{"content": "One"}, {"reasoning_content": "Hm"}, {"content": "Two"}]
    chunks = [{"choices": [{"index": 0, "delta": delta}]} for delta in deltas]
    last = {"index": 0, "delta": {"annotations": [annotation(start, start + 3)]}, "finish_reason": "stop"}
    stream, events = run("chat", "messages", [*chunks, {"choices": [last], "usage": {"prompt_tokens": 1}}])
    assert [event["index"] for event in events if "citation" in event.get("delta", ())] == cited_blocks
    assert [found.code for found in stream.diagnostics] == codes
