"""Usage, stop states and errors."""

import json
import logging

import pytest

from wirerelay import Usage, convert_error, convert_response, stop_state

RAW_STOPS = {
    "chat": b'"finish_reason": "tool_calls"',
    "responses": b'"model": "gpt-5.1", "status": "completed"',
    "messages": b'"stop_reason": "tool_use"',
    "gemini": b'"finishReason": "STOP"',
    "interactions": b'"status": "requires_action"',
}


def test_in_a_merge_later_counts_win_and_later_zeros_keep():
    earlier = Usage(10, 1, 2, 3, 4, 5, {"in": 10, "out": 1, "cache": {"5m": 4}}, "messages")
    later = Usage(output=7, raw={"in": 0, "out": 7, "cache": {"5m": 0, "1h": 0}})
    merged = Usage(10, 7, 2, 3, 4, 5, {"in": 10, "out": 7, "cache": {"5m": 4, "1h": 0}}, "messages")
    assert earlier.merge(later) == merged
    assert (merged.total, merged.cache_write) == (17, 9)


def test_cache_writes_are_split_by_lifetime_and_the_raw_usage_is_kept(sample):
    split = {"ephemeral_5m_input_tokens": 5, "ephemeral_1h_input_tokens": 20}
    raw = {
        "input_tokens": 1,
        "output_tokens": 2,
        "cache_creation_input_tokens": 25,
        "cache_creation": split,
        "fee": 3,
    }
    result = convert_response(
        {**json.loads(sample("messages", "response")), "usage": raw}, converter="messages-chat"
    )
    assert result.usage == Usage(26, 2, 0, 0, 5, 20, raw, "messages")


@pytest.mark.parametrize(
    ("format", "reason", "state"),
    [
        ("chat", "stop", "completed"),
        ("chat", "content_filter", "refused"),
        ("chat", "tool_calls", "awaiting_tools"),
        ("responses", "max_output_tokens", "truncated"),
        ("responses", "failed", "failed"),
        ("messages", "pause_turn", "paused"),
        ("messages", "model_context_window_exceeded", "truncated"),
        ("gemini", "SAFETY", "refused"),
        ("gemini", "MALFORMED_FUNCTION_CALL", "failed"),
        ("interactions", "requires_action", "awaiting_tools"),
        ("chat", "novel", "unknown"),
        ("messages", None, "unknown"),
    ],
)
def test_the_stop_mapping_is_public(format, reason, state):
    assert stop_state(format, reason) == state


def test_an_unknown_stop_is_kept_logged_and_never_reads_as_completed(
    source, target, sample, relay_stream, caplog
):
    known = RAW_STOPS[source]
    novel = known.rpartition(b" ")[0] + b' "novel"'
    whole = json.dumps(json.loads(sample(source, "response"))).encode().replace(known, novel)
    with caplog.at_level(logging.INFO, "wirerelay"):
        result = convert_response(whole, source=source, target=target)
    sse, stream = relay_stream(sample(source, "stream").replace(known, novel), source=source, target=target)
    assert "novel" in caplog.text
    for stop in (result.stop, stream.stop):
        assert (stop.state, stop.raw) == ("unknown", "novel")
    as_read = (
        convert_response(result.body, source=target, target=target),
        relay_stream(sse, source=target, target=target)[1],
    )
    assert not {"completed", "awaiting_tools"} & {reply.stop.state for reply in as_read}


def test_an_error_keeps_its_status_message_and_retry_after_and_no_other_header(source, target, sample):
    headers = {"Retry-After": "7", "Set-Cookie": "a=b"}
    result = convert_error(sample(source, "error"), source=source, target=target, status=429, headers=headers)
    assert (result.status, result.headers, result.stop.state) == (429, {"retry-after": "7"}, "failed")
    assert result.value["error"]["message"] == "Slow down."


def test_without_a_status_the_errors_own_type_tells_it(source, target, sample):
    assert convert_error(sample(source, "error"), source=source, target=target).status == 429


def test_googles_retry_delay_becomes_the_header():
    info = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "2.5s"}
    error = {"error": {"code": 429, "message": "Wait.", "status": "RESOURCE_EXHAUSTED", "details": [info]}}
    assert convert_error([error], converter="gemini-chat", status=429).headers == {"retry-after": "3"}


@pytest.mark.parametrize(("page", "message"), [(b"<h1>Bad gateway</h1>", "Bad gateway"), (b"", "status 502")])
def test_a_proxys_page_becomes_an_error_in_the_clients_format(page, message, target):
    result = convert_error(page, source="chat", target=target, status=502)
    assert result.status >= 500
    assert message in result.json["error"]["message"]


def test_claudes_overload_is_503_elsewhere_and_529_at_home():
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
    there = convert_error(error, converter="messages-gemini", status=529)
    assert (there.status, there.json["error"]["status"]) == (503, "UNAVAILABLE")
    back = convert_error(there.body, converter="gemini-messages", status=503)
    assert (back.status, back.json["error"]["type"]) == (529, "overloaded_error")


def test_an_error_inside_a_200_never_reads_as_a_reply(source, target, sample):
    result = convert_response(sample(source, "error"), source=source, target=target)
    assert result.stop.state == "failed"
    assert convert_response(result.body, source=target, target=target).stop.state in ("failed", "unknown")


def test_an_error_that_came_with_200_gets_an_errors_status(source, target, sample):
    assert convert_error(sample(source, "error"), source=source, target=target, status=200).status == 429
