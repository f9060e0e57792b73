"""What is particular to Interactions: storage, refusals as errors, and the stream's lifecycle."""

import json

import pytest

import wirerelay

HELLO = [{"role": "user", "content": "Hello"}]
CREATED = {"event_type": "interaction.created", "interaction": {"id": "i1", "status": "in_progress"}}
COMPLETED = {"event_type": "interaction.completed", "interaction": {"id": "i1", "status": "completed"}}


def convert(request, source, target, model="gemini-3.5-flash"):
    result = wirerelay.convert_request(request, source=source, target=target, model=model)
    return json.loads(result.body), [found.code for found in result.diagnostics]


def step(index, start, *deltas):
    return [
        {"event_type": "step.start", "index": index, "step": start},
        *({"event_type": "step.delta", "index": index, "delta": delta} for delta in deltas),
        {"event_type": "step.stop", "index": index},
    ]


def streamed(source, target, events):
    stream = wirerelay.open_stream(source=source, target=target)
    return [out for event in events for out in stream.feed_event(event)] + stream.finish_events(), stream


def test_nothing_is_stored_for_a_client_whose_format_stores_nothing():
    assert convert({"messages": HELLO}, "chat", "interactions")[0]["store"] is False
    assert "store" not in convert({"input": "Hello"}, "responses", "interactions")[0]


def test_a_budget_becomes_a_level():
    request = {"messages": HELLO, "max_tokens": 20000, "thinking": {"type": "enabled", "budget_tokens": 9000}}
    body, codes = convert(request, "messages", "interactions")
    assert (body["generation_config"]["thinking_level"], codes) == ("medium", ["reasoning_adjusted"])


def test_a_choice_that_forces_a_hosted_tool_is_reported():
    request = {"input": "Hello", "tools": [{"type": "web_search"}], "tool_choice": "required"}
    body, codes = convert(request, "responses", "interactions")
    assert (body["tools"], codes) == ([{"type": "google_search"}], ["tool_choice_changed"])


@pytest.mark.parametrize(
    "written",
    [
        "Hello",
        {"type": "text", "text": "Hello"},
        [{"type": "text", "text": "Hello"}],
        [{"type": "user_input", "content": [{"type": "text", "text": "Hello"}]}],
    ],
)
def test_every_shape_of_input_is_read(written):
    body, codes = convert({"input": written}, "interactions", "gemini")
    assert (body["contents"], codes) == ([{"role": "user", "parts": [{"text": "Hello"}]}], [])


def test_a_refusal_keeps_its_reason_between_googles_formats():
    reply = {"candidates": [{"finishReason": "RECITATION"}]}
    there = json.loads(wirerelay.convert_response(reply, source="gemini", target="interactions").body)
    assert (there["status"], there["errors"][0]["code"]) == ("failed", "recitation")
    back = json.loads(wirerelay.convert_response(there, source="interactions", target="gemini").body)
    assert back["candidates"][0]["finishReason"] == "RECITATION"


def test_an_annotation_counts_bytes_from_the_start_of_its_own_step():
    note = {"type": "url_citation", "url": "https://example.com/", "start_index": 0, "end_index": 5}
    cite = {"type": "text_annotation_delta", "annotations": [note]}
    first = step(0, {"type": "model_output"}, {"type": "text", "text": "Über "})
    second = step(1, {"type": "model_output"}, {"type": "text", "text": "Köln."}, cite)
    events, _ = streamed("interactions", "gemini", [CREATED, *first, *second, COMPLETED])
    support = events[-1]["candidates"][0]["groundingMetadata"]["groundingSupports"][0]
    assert support["segment"] == {"startIndex": 6, "endIndex": 11}


@pytest.mark.parametrize(
    ("arguments", "deltas"),
    [({}, [{"type": "arguments_delta", "arguments": '{"city":"Oslo"}'}]), ({"city": "Oslo"}, [])],
)
def test_arguments_come_with_the_start_or_as_deltas(arguments, deltas):
    call = {"type": "function_call", "id": "c1", "name": "look", "arguments": arguments}
    events, stream = streamed("interactions", "gemini", [CREATED, *step(0, call, *deltas), COMPLETED])
    assert events[0]["candidates"][0]["content"]["parts"][0]["functionCall"]["args"] == {"city": "Oslo"}
    assert stream.stop.state == "awaiting_tools"


def test_a_bare_error_envelope_fails_the_stream():
    error = {"error": {"code": "quota_exceeded", "message": "No quota is left."}}
    events, _ = streamed("interactions", "gemini", [CREATED, error])
    assert events == [
        {"error": {"code": 429, "message": "No quota is left.", "status": "RESOURCE_EXHAUSTED"}}
    ]


def test_only_a_whole_stream_ends_with_done():
    text = b'data: {"candidates":[{"content":{"parts":[{"text":"Hi"}]}%b}]}\n\n'
    for finish, is_whole in ((b',"finishReason":"STOP"', True), (b"", False)):
        stream = wirerelay.open_stream(source="gemini", target="interactions")
        data = stream.feed(text % finish) + stream.finish()
        assert data.endswith(b"event: done\ndata: [DONE]\n\n") is is_whole
        assert (b"event: error" in data) is not is_whole
