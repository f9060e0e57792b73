"""Replies and streams from Chat providers of every dialect, and for Chat clients."""

import json

import pytest

from wirerelay import Options, convert_error, convert_request, convert_response, open_stream

HELLO = {"role": "user", "content": "Hello"}
THOUGHTS = [
    {"type": "thinking", "thinking": "First.", "signature": "c2lnMQ=="},
    {"type": "redacted_thinking", "data": "c2VjcmV0"},
    {"type": "thinking", "thinking": "Second.", "signature": "c2lnMg=="},
]


def reply(message, **fields):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": "stop"}
    return {"id": "chatcmpl-1", "model": "any", "choices": [choice], **fields}


def chunk(delta, finish=None):
    return {"id": "chatcmpl-1", "model": "any", "choices": [{"delta": delta, "finish_reason": finish}]}


def converted(events, source="chat", target="messages", **arguments):
    stream = open_stream(source=source, target=target, **arguments)
    return [out for event in events for out in stream.feed_event(event)] + stream.finish_events()


def streamed_calls(*fragments):
    chunks = [chunk({"tool_calls": [fragment]}) for fragment in fragments]
    calls = []
    for event in converted([*chunks, chunk({}, "tool_calls")]):
        if event["type"] == "content_block_start":
            calls.append([event["content_block"]["name"], ""])
        elif event["type"] == "content_block_delta":
            calls[-1][1] += event["delta"]["partial_json"]
    return [(name, json.loads(arguments)) for name, arguments in calls]


def fragment(name, arguments, **labels):
    return {"function": {"name": name, "arguments": arguments}, **labels}


@pytest.mark.parametrize(
    "fragments",
    [
        pytest.param([fragment("f", '{"x":1}'), fragment("f", '{"x":'), fragment(None, "2}")], id="bare"),
        pytest.param(
            [fragment("f", '{"x":1}', index=0, id="a"), fragment("f", '{"x":2}', index=0, id="b")],
            id="one index for all",
        ),
        pytest.param(
            [fragment("f", '{"x":', id="a"), fragment("f", '{"x":2}', id="b"), fragment("f", "1}", id="a")],
            id="interleaved by id",
        ),
        pytest.param(
            [
                fragment("", '{"x"', index=0, id="a"),
                fragment("f", ":1}", index=0),
                fragment("f", '{"x":2}', index=1),
            ],
            id="late name",
        ),
    ],
)
def test_streamed_calls_are_told_apart_however_the_host_labels_them(fragments):
    assert streamed_calls(*fragments) == [("f", {"x": 1}), ("f", {"x": 2})]


@pytest.mark.parametrize(
    "message",
    [
        {"content": "Hi", "reasoning_content": "Hm."},
        {"content": "Hi", "reasoning": "Hm."},
        {
            "content": "Hi",
            "reasoning": "Hm.",
            "reasoning_details": [{"type": "reasoning.text", "text": "Hm."}],
        },
        {"content": "Hi", "reasoning_details": [{"type": "reasoning.summary", "summary": "Hm."}]},
        {
            "content": [
                {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]},
                {"type": "text", "text": "Hi"},
            ]
        },
    ],
)
def test_reasoning_arrives_once_in_every_spelling(message):
    thought, text = convert_response(reply(message), source="chat", target="messages").json["content"]
    assert (thought["thinking"], text["text"]) == ("Hm.", "Hi")
    deltas = [event.get("delta", {}) for event in converted([chunk(message, "stop")])]
    assert [delta["thinking"] for delta in deltas if "thinking" in delta] == ["Hm."]


def test_signed_thoughts_return_to_their_issuer_through_a_chat_client():
    content = [*THOUGHTS, {"type": "text", "text": "Hi"}]
    answer = {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "content": content,
        "stop_reason": "end_turn",
    }
    message = convert_response(answer, source="messages", target="chat").json["choices"][0]["message"]
    assert message["reasoning_content"] == "First.Second."
    request = {"model": "claude-sonnet-4-5", "reasoning_effort": "low", "messages": [HELLO, message, HELLO]}
    assert (
        convert_request(request, source="chat", target="messages").json["messages"][1]["content"] == content
    )


def test_an_openrouter_detail_returns_with_its_id_and_format():
    detail = {
        "type": "reasoning.encrypted",
        "data": "c2VjcmV0",
        "id": "rs_1",
        "format": "openai-responses-v1",
        "index": 0,
    }
    answer = convert_response(
        reply({"content": "Hi", "reasoning_details": [detail]}), source="chat", target="messages"
    )
    history = [HELLO, {"role": "assistant", "content": answer.json["content"]}, HELLO]
    request = {"model": "openai/gpt-5", "max_tokens": 100, "messages": history}
    assert convert_request(request, source="messages", target="chat").json["messages"][1][
        "reasoning_details"
    ] == [detail]


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"total_tokens": 15, "prompt_cache_hit_tokens": 4}, (10, 5, 0, 4)),
        ({"total_tokens": 15, "completion_tokens_details": {"reasoning_tokens": 3}}, (10, 5, 3, 0)),
        ({"total_tokens": 390, "prompt_audio_seconds": 0}, (385, 5, 0, 0)),
        ({"total_tokens": 22, "completion_tokens_details": {"reasoning_tokens": 7}}, (10, 12, 7, 0)),
    ],
)
def test_usage_is_read_in_each_hosts_arithmetic(counts, expected):
    payload = reply({"content": "Hi"}, usage={"prompt_tokens": 10, "completion_tokens": 5, **counts})
    usage = convert_response(payload, source="chat", target="messages").usage
    assert (usage.input, usage.output, usage.reasoning, usage.cache_read) == expected


def test_an_error_inside_a_stream_ends_it_as_a_failure():
    failed = chunk({}, "error") | {"error": {"code": 429, "message": "Slow down"}}
    events = converted([chunk({"content": "Hi"}), failed])
    assert events[-1]["error"] == {"type": "rate_limit_error", "message": "Slow down"}


def test_azures_empty_first_chunk_does_not_name_the_reply():
    events = converted([{"id": "", "model": "", "choices": []}, chunk({"content": "Hi"}, "stop")])
    assert events[0]["message"]["model"] == "any"


def gemini_chunk(*texts):
    candidates = [
        {"index": index, "content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}
        for index, text in enumerate(texts)
    ]
    return {"candidates": candidates, "usageMetadata": {"promptTokenCount": 3, "candidatesTokenCount": 2}}


@pytest.mark.parametrize("asked", [True, False])
def test_a_client_gets_a_usage_chunk_only_if_it_asked(asked):
    body = {"model": "gemini-2.5-flash", "messages": [HELLO], "stream_options": {"include_usage": asked}}
    request = convert_request(body, source="chat", target="gemini", stream=True)
    events = converted([gemini_chunk("Hi")], "gemini", "chat", request=request)
    assert [event["choices"] for event in events if "usage" in event] == [[]] * asked


def test_each_candidate_of_a_stream_is_a_choice_with_its_own_finish():
    events = converted([gemini_chunk("One", "Two")], "gemini", "chat", options=Options(include_usage=False))
    choices = [event["choices"][0] for event in events]
    assert [(c["index"], c["delta"]["content"]) for c in choices if c["delta"].get("content")] == [
        (0, "One"),
        (1, "Two"),
    ]
    assert sorted(choice["index"] for choice in choices if choice["finish_reason"]) == [0, 1]


def test_a_stream_that_stops_as_failed_ends_in_an_error_and_no_finish():
    events = converted([{"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL"}]}], "gemini", "chat")
    assert "MALFORMED_FUNCTION_CALL" in events[-1]["error"]["message"]
    assert [event["choices"][0]["finish_reason"] for event in events[:-1]] == [None]


def test_citations_go_out_before_the_error_of_a_stream_that_fails():
    cited = {"url": "https://example.com/", "title": "A page", "start_index": 0, "end_index": 1}
    text = {"type": "text", "text": "a", "annotations": [{"type": "url_citation", **cited}]}
    events = [
        {"event_type": "interaction.created", "interaction": {"id": "v1_1", "status": "in_progress"}},
        {"event_type": "step.start", "index": 0, "step": {"type": "model_output", "content": [text]}},
        {"event_type": "step.stop", "index": 0},
        {"event_type": "error", "error": {"code": "api_error", "message": "Broken."}},
    ]
    *_, last_chunk, error = converted(events, "interactions", "chat")
    assert last_chunk["choices"][0]["delta"]["annotations"] == [
        {"type": "url_citation", "url_citation": cited}
    ]
    assert error["error"]["message"] == "Broken."


def test_a_citation_reaches_its_text_although_a_call_shares_their_delta():
    cited = {"url": "https://example.com", "title": "A page", "start_index": 0, "end_index": 5}
    delta = {
        "content": "Mild.",
        "annotations": [{"type": "url_citation", "url_citation": cited}],
        "tool_calls": [fragment("f", "{}", id="a")],
    }
    message, _ = converted([chunk(delta, "tool_calls")], target="responses")[-1]["response"]["output"]
    assert message["content"][0]["annotations"] == [{"type": "url_citation", **cited}]


@pytest.mark.parametrize(("client", "param"), [("chat", "messages"), ("responses", None)])
def test_a_flat_error_keeps_its_param_for_a_client_that_has_that_field(client, param):
    flat = {"object": "error", "message": "No.", "type": "invalid_request_error", "param": "messages"}
    assert convert_error(flat, source="chat", target=client, status=400).json["error"]["param"] == param
