import json

import pytest

import wirerelay
from wirerelay.contract import Refusal

FORMATS = ["chat", "responses", "messages", "gemini", "interactions"]


def chat_reply(reason="stop", **message):
    return {"id": "c1", "model": "m", "choices": [{"index": 0, "finish_reason": reason, "message": message}]}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "junk",
    [b"", b"<html>Bad gateway</html>", b"\xff\xfe", b"{", b"[]", b"null", b"data: {\n\n", b'{"a":' * 50_000],
    ids=range(8),
)
@pytest.mark.parametrize("status", [200, 502])
def test_what_is_no_reply_is_a_failed_outcome(prepare, format, junk, status):
    outcome = prepare(format).outcome(junk, status=status)
    assert (outcome.state, outcome.handle, outcome.audit.state) == ("failed", None, "failed")
    with pytest.raises(Refusal, match="no_output"):
        outcome.result()
    with pytest.raises(Refusal, match="snapshot_unavailable"):
        outcome.snapshot()


@pytest.mark.parametrize(
    ("format", "event"),
    [
        ("chat", {"error": {"message": "Overloaded."}}),
        ("responses", {"type": "error", "code": "server_error", "message": "Overloaded."}),
        ("messages", {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded."}}),
        ("gemini", {"error": {"code": 503, "message": "Overloaded."}}),
        ("interactions", {"event_type": "error", "error": {"code": "api_error", "message": "Overloaded."}}),
    ],
)
def test_an_error_inside_a_stream_or_a_200_keeps_its_message(prepare, format, event):
    for body in (f"data: {json.dumps(event)}\n\n", *([event] if "error" in event else [])):
        outcome = prepare(format).outcome(body)
        assert (outcome.state, outcome.error.code, outcome.error.message) == (
            "failed",
            "provider_error",
            "Overloaded.",
        )


def test_a_stream_with_a_damaged_event_is_not_complete(prepare):
    last = json.dumps({"choices": [{"index": 0, "delta": {"content": "pay."}, "finish_reason": "stop"}]})
    stream = f'data: {{"choices": [{{"delta": {{"content": "Do not\n\ndata: {last}\n\ndata: [DONE]\n\n'
    assert prepare("chat").outcome(stream).state == "failed"


def test_a_blocked_prompt_is_refused(prepare):
    outcome = prepare("gemini").outcome({"promptFeedback": {"blockReason": "SAFETY"}})
    assert (outcome.state, outcome.raw_stop) == ("refused", "SAFETY")


def test_the_result_is_the_text_or_the_checked_output(prepare):
    reply = chat_reply(content='{"label": 7}')
    assert prepare("chat").outcome(reply).result() == '{"label": 7}'
    with pytest.raises(Refusal, match=r"no_output.*\$\.label"):
        prepare("chat", output_schema_id="s").outcome(reply).result()


def test_a_calls_arguments_are_checked_before_the_application_sees_them(prepare):
    said = [("find", '{"number": "7"}'), ("find", '{"number": 7}'), ("find", '{"num'), ("erase", "{}")]
    calls = [
        {"id": f"c{n}", "type": "function", "function": {"name": name, "arguments": arguments}}
        for n, (name, arguments) in enumerate(said)
    ]
    outcome = prepare("chat", toolset_id="find").outcome(chat_reply("tool_calls", tool_calls=calls))
    assert [(call.arguments, bool(call.errors)) for call in outcome.calls] == [
        ({"number": "7"}, False),
        *[(None, True)] * 3,
    ]


def test_a_chat_stream_may_mix_parts_with_text_and_hold_further_choices(prepare):
    thinking = [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}]
    pieces = [(0, ""), (0, thinking), (0, "Bil"), (1, "Other"), (0, "ling")]
    choices = [{"index": index, "delta": {"content": content}} for index, content in pieces]
    choices.append({"index": 0, "delta": {}, "finish_reason": "stop"})
    stream = "".join(f"data: {json.dumps({'choices': [choice]})}\n\n" for choice in choices)
    assert prepare("chat").outcome(stream + "data: [DONE]\n\n").result() == "Billing"


@pytest.mark.parametrize("format", ["chat", "responses", "messages", "interactions"])
def test_streamed_arguments_that_are_not_json_never_pass_for_no_arguments(prepare, format):
    call = {"index": 0, "id": "c", "function": {"name": "find", "arguments": '{"number": 7x'}}
    chunk = {"choices": [{"delta": {"tool_calls": [call]}, "finish_reason": "tool_calls"}]}
    stream = wirerelay.open_stream(source="chat", target=format)
    events = stream.feed(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode()) + stream.finish()
    outcome = prepare(format, toolset_id="find").outcome(events)
    assert [(call.arguments, bool(call.errors)) for call in outcome.calls] == [(None, True)]
