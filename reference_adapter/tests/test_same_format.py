"""Within one format a payload passes as it is, but for what would break the client's conversation."""

import json

import pytest

import wirerelay

FORMATS = ["chat", "responses", "messages", "gemini", "interactions"]
CALL = {"id": "call_0", "type": "function", "function": {"name": "find", "arguments": '{"id":"call_0"}'}}
HISTORY = {
    "model": "house-model",
    "max_tokens": 99,
    "messages": [
        {"role": "user", "content": "Find it."},
        {"role": "assistant", "tool_calls": [CALL]},
        {"role": "tool", "tool_call_id": "call_0", "content": "Not there."},
    ],
}


def chunks(*deltas, reason):
    choices = [*({"delta": delta} for delta in deltas), {"delta": {}, "finish_reason": reason}]
    events = [json.dumps({"id": "c", "model": "m", "choices": [{"index": 0, **c}]}) for c in choices]
    return "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"]).encode()


def relay(data, **route):
    stream = wirerelay.open_stream(**route)
    return stream.feed(data) + stream.finish(), stream


def request_in(format, payload):
    own = wirerelay.convert_request(payload, source="chat", target=format).body
    return wirerelay.convert_request(own, source=format, target=format, model="house-model")


@pytest.mark.parametrize("format", FORMATS)
def test_a_call_id_of_the_history_is_replaced_in_a_reply_and_in_each_event(format):
    whole = {"id": "c", "choices": [{"finish_reason": "tool_calls", "message": {"tool_calls": [CALL]}}]}
    reply = wirerelay.convert_response(whole, source="chat", target=format).body
    events, _ = relay(chunks({"tool_calls": [CALL]}, reason="tool_calls"), source="chat", target=format)
    request = request_in(format, HISTORY)

    renamed = wirerelay.convert_response(reply, request=request).body
    as_chat = wirerelay.convert_response(renamed, source=format, target="chat").json
    [call] = as_chat["choices"][0]["message"]["tool_calls"]
    assert call["id"] != "call_0"
    assert call["function"] == CALL["function"]
    streamed, _ = relay(events, request=request)
    assert call["id"].encode() in streamed
    assert streamed.count(b'"call_0"') == (format == "gemini")  # whose arguments are an object

    opening = request_in(format, HISTORY | {"messages": HISTORY["messages"][:1]})
    assert wirerelay.convert_response(reply, request=opening).body == reply
    assert relay(events, request=opening)[0] == events


def test_json_of_an_unknown_shape_is_left_to_the_client():
    said = chunks({"content": {"new": "shape"}}, reason="stop")
    assert relay(said, source="chat", target="chat")[0] == said


def test_the_hosts_safety_settings_reach_interactions():
    options = wirerelay.Options(gemini_safety={"HARM_CATEGORY_HARASSMENT": "OFF"})
    asked = {"model": "gemini-3.5-flash", "input": "Hi", "new_field": 1}
    sent = wirerelay.convert_request(asked, source="interactions", target="interactions", options=options)
    assert sent.json == asked | {"safety_settings": [{"type": "harassment", "threshold": "off"}]}


@pytest.mark.parametrize(
    ("format", "asked", "handle"),
    [
        ("gemini", {"contents": [{"parts": [{"text": "Hi"}]}]}, {"cachedContent": "cachedContents/a"}),
        ("interactions", {"input": "Hi"}, {"previous_interaction_id": "v1_a"}),
    ],
)
def test_stored_context_stays_when_a_request_is_fitted_to_another_model(format, asked, handle):
    models = {"client_model": "gemini-2.5-flash", "model": "gemini-3.1-pro-preview"}
    result = wirerelay.convert_request(asked | handle, source=format, target=format, **models)
    assert (result.json.items() >= handle.items(), result.diagnostics) == (True, [])


@pytest.mark.parametrize("options", [None, wirerelay.Options(reply_id="r", reply_model="m")])
def test_an_infinite_logprob_does_not_stop_a_reply_from_being_mended(options):
    call = {"id": "call_0", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    said = {"role": "assistant", "tool_calls": [call]}
    history = [
        {"role": "user", "content": "Go."},
        said,
        {"role": "tool", "tool_call_id": "call_0", "content": "R"},
    ]
    request = wirerelay.convert_request({"model": "q", "messages": history}, source="chat", target="chat")
    logprobs = {"content": [{"token": "f", "logprob": float("-inf"), "top_logprobs": []}]}
    choice = {"index": 0, "message": said, "logprobs": logprobs, "finish_reason": "tool_calls"}
    reply = json.dumps({"id": "c", "model": "q", "choices": [choice]})
    converted = json.loads(wirerelay.convert_response(reply, request=request, options=options).body)
    assert converted["id"] == ("r" if options else "c")
    assert converted["choices"][0]["logprobs"] == logprobs
    assert converted["choices"][0]["message"]["tool_calls"][0]["id"] != "call_0"
