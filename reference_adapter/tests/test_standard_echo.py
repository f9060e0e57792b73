"""A Chat client that echoes only standard fields still returns the signatures of a turn with calls."""

import json

import pytest

from wirerelay import convert_request, convert_response

ASK = {"role": "user", "content": "Hi"}


def next_request(message, provider, model):
    results = [
        {"role": "tool", "tool_call_id": call["id"], "content": "ok"} for call in message["tool_calls"]
    ]
    payload = {"messages": [ASK, message, *results], "reasoning_effort": "low"}
    return convert_request(payload, source="chat", target=provider, model=model)


def standard(message):
    return {name: message[name] for name in ("role", "content", "tool_calls")}


@pytest.mark.parametrize("phase", ["response", "stream"])
@pytest.mark.parametrize(
    ("provider", "model", "field"),
    [
        ("messages", "claude-sonnet-4-5", "signature"),
        ("responses", "gpt-5.1", "encrypted_content"),
        ("interactions", "gemini-3-flash-preview", "signature"),
    ],
)
def test_a_thoughts_signature_returns_in_the_id_of_a_call(
    provider, model, field, phase, sample, relay_stream, events_of
):
    message = convert_response(sample(provider, "response"), source=provider, target="chat").json["choices"][
        0
    ]["message"]
    whole = next_request(message, provider, model).body
    if phase == "stream":
        events = events_of(relay_stream(sample(provider, phase), source=provider, target="chat")[0])
        calls = [
            call
            for event in events
            for choice in event["choices"]
            for call in choice["delta"].get("tool_calls", ())
        ]
        for call, id in zip(
            message["tool_calls"], (call["id"] for call in calls if "id" in call), strict=True
        ):
            call["id"] = id
    result = next_request(standard(message), provider, model)
    assert whole.count(b'"%b":' % field.encode()) == result.body.count(b'"%b":' % field.encode()) == 1
    assert not [found for found in result.diagnostics if found.code.startswith("signature")]
    assert provider != "messages" or result.body == whole
    assert b"d2lyZXJlbGF5" not in next_request(standard(message), "chat", "gpt-5.1").body


def test_a_signature_on_text_returns_on_that_text():
    parts = [{"text": "Let me see.", "thoughtSignature": "c2ln"}, {"functionCall": {"name": "f"}}]
    reply = {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}]}
    message = convert_response(reply, source="gemini", target="chat").json["choices"][0]["message"]
    for echoed in (message, standard(message)):
        sent = next_request(echoed, "gemini", "gemini-2.5-flash").json["contents"][1]["parts"]
        assert sent[0] == parts[0]
        assert json.dumps(sent).count("c2ln") == 1
