"""Streams to and from OpenAI Responses."""

import json

import pytest

from wirerelay import Options, open_stream

CREATED = {"type": "response.created", "response": {"id": "resp_1", "model": "m"}}
MESSAGE = {"type": "message", "id": "msg_1", "content": [{"type": "output_text", "text": "Hello"}]}
CALL = {"type": "function_call", "id": "fc_1", "call_id": "c1", "name": "f", "arguments": '{"a":1}'}


def convert(events, source, target, **options):
    stream = open_stream(source=source, target=target, options=Options(**options))
    return [out for event in events for out in stream.feed_event(event)] + stream.finish_events()


def completed(*output):
    return {"type": "response.completed", "response": {"status": "completed", "output": list(output)}}


def chat_deltas(events):
    chunks = convert([CREATED, *events], "responses", "chat")
    return [choice["delta"] for chunk in chunks for choice in chunk["choices"]]


def chunk(finish=None, **delta):
    return {"id": "c", "model": "m", "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def subsets(events):
    return [
        [event for bit, event in enumerate(events) if mask >> bit & 1] for mask in range(1 << len(events))
    ]


@pytest.mark.parametrize("place", [{}, {"output_index": 0}, {"item_id": "msg_1"}])
def test_text_arrives_once_whichever_events_a_server_leaves_out(place):
    index = {"output_index": 0} if "output_index" in place else {}
    events = [
        {"type": "response.output_item.added", **index, "item": MESSAGE | {"content": []}},
        {"type": "response.output_text.delta", **place, "delta": "Hel"},
        {"type": "response.output_text.done", **place, "text": "Hello"},
        {"type": "response.content_part.done", **place, "part": MESSAGE["content"][0]},
        {"type": "response.output_item.done", **index, "item": MESSAGE},
    ]
    for sent in subsets(events):
        deltas = chat_deltas([*sent, completed(MESSAGE)])
        assert "".join(delta.get("content") or "" for delta in deltas) == "Hello", sent


@pytest.mark.parametrize("place", [{}, {"output_index": 0}, {"item_id": "fc_1"}])
def test_a_call_arrives_once_whichever_events_a_server_leaves_out(place):
    index = {"output_index": 0} if "output_index" in place else {}
    events = [
        {"type": "response.output_item.added", **index, "item": CALL | {"arguments": ""}},
        {"type": "response.function_call_arguments.delta", **place, "delta": '{"a"'},
        {"type": "response.function_call_arguments.done", **place, "arguments": '{"a":1}'},
        {"type": "response.output_item.done", **index, "item": CALL},
    ]
    for sent in subsets(events):
        calls = [
            call for delta in chat_deltas([*sent, completed(CALL)]) for call in delta.get("tool_calls", ())
        ]
        assert [call["id"] for call in calls if "id" in call] == ["c1"], sent
        assert "".join(call["function"]["arguments"] for call in calls) == '{"a":1}', sent


def test_text_arrives_once_from_a_server_that_changes_ids_with_every_event():
    events = [
        {
            "type": "response.output_item.added",
            "output_index": 0,
            "item": MESSAGE | {"id": "a", "content": []},
        },
        {"type": "response.output_text.delta", "output_index": 0, "item_id": "b", "delta": "Hello"},
        {"type": "response.output_item.done", "output_index": 0, "item": MESSAGE | {"id": "c"}},
        completed(MESSAGE),
    ]
    assert "".join(delta.get("content") or "" for delta in chat_deltas(events)) == "Hello"


def test_the_last_event_repeats_every_item_under_an_id_of_its_type():
    call = {"index": 0, "id": "c1", "function": {"name": "f", "arguments": "{}"}}
    chunks = [
        chunk(reasoning_content="Hm"),
        chunk(content="50%d"),
        chunk(tool_calls=[call]),
        chunk("tool_calls"),
    ]
    events = convert(chunks, "chat", "responses")
    output = events[-1]["response"]["output"]
    assert output == [event["item"] for event in events if event["type"] == "response.output_item.done"]
    assert [item["id"].partition("_")[0] for item in output] == ["rs", "msg", "fc"]
    assert output[1]["content"][0]["text"] == "50%d"
    assert [event["sequence_number"] for event in events] == list(range(len(events)))


def test_sequence_numbers_can_be_left_out():
    events = convert([chunk(content="Hi"), chunk("stop")], "chat", "responses", sequence_numbers=False)
    assert events[-1]["type"] == "response.completed"
    assert "sequence_number" not in json.dumps(events)


def test_an_item_cut_by_the_output_limit_is_incomplete():
    response = convert([chunk(content="Hi"), chunk("length")], "chat", "responses")[-1]["response"]
    assert response["incomplete_details"] == {"reason": "max_output_tokens"}
    assert response["output"][0]["status"] == "incomplete"


def test_a_cut_stream_ends_with_the_nested_error_that_the_sdk_raises_for():
    *_, error, last = convert([chunk(content="Hi")], "chat", "responses")
    assert error["error"]["message"] == error["message"] == last["response"]["error"]["message"]
    assert last["type"] == "response.failed"
