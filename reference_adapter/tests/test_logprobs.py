"""Log probabilities travel between the three formats that have them."""

import json

import pytest

import wireproof
import wirerelay

RIVAL = {"token": "No", "logprob": -2.5, "bytes": [78, 111]}
LISTED = [{"token": "Yes", "logprob": -0.25, "bytes": [89, 101, 115], "top_logprobs": [RIVAL]}]
GOOGLES = {
    "chosenCandidates": [{"token": "Yes", "logProbability": -0.25}],
    "topCandidates": [{"candidates": [{"token": "No", "logProbability": -2.5}]}],
}
CHOICE = {"logprobs": {"content": LISTED}, "finish_reason": "stop"}
CANDIDATE = {"content": {"parts": [{"text": "Yes"}]}, "logprobsResult": GOOGLES, "finishReason": "STOP"}
ITEM = {"type": "message", "content": [{"type": "output_text", "text": "Yes", "logprobs": LISTED}]}
REPLIES = {
    "chat": {"choices": [{"message": {"content": "Yes"}, **CHOICE}]},
    "responses": {"status": "completed", "output": [ITEM]},
    "gemini": {"candidates": [CANDIDATE]},
}
STREAMS = {
    "chat": [{"choices": [{"delta": {"content": "Yes"}, **CHOICE}]}],
    "responses": [
        {"type": "response.output_text.delta", "delta": "Yes", "logprobs": LISTED},
        {"type": "response.completed", "response": REPLIES["responses"]},
    ],
    "gemini": [REPLIES["gemini"]],
}
PAIRS = [(source, target) for source in REPLIES for target in REPLIES if source != target]


def logprobs_in(body, format):
    if format == "chat":
        return (body["choices"][0].get("logprobs") or {}).get("content")
    if format == "gemini":
        return body["candidates"][0].get("logprobsResult")
    return body["output"][0]["content"][0]["logprobs"] if "output" in body else None


def sse_of(format):
    return b"".join(b"data: %b\n\n" % json.dumps(event).encode() for event in STREAMS[format])


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_a_reply_keeps_them(source, target):
    reply = wirerelay.convert_response(REPLIES[source], source=source, target=target)
    assert logprobs_in(reply.json, target) == (GOOGLES if target == "gemini" else LISTED)
    assert reply.diagnostics == []


@pytest.mark.parametrize(("source", "target"), PAIRS)
def test_a_stream_keeps_them(source, target, relay_stream, events_of):
    sse, _ = relay_stream(sse_of(source), source=source, target=target)
    events = [events_of(sse)[-1]["response"]] if target == "responses" else events_of(sse)
    found = [listed for event in events if (listed := logprobs_in(event, target))]
    assert found == [GOOGLES if target == "gemini" else LISTED]
    assert [f for f in wireproof.lint(sse, format=target, phase="stream") if f.level == "must"] == []


@pytest.mark.parametrize("target", ["messages", "interactions"])
def test_a_format_without_them_reports_the_loss(target, relay_stream):
    reply = wirerelay.convert_response(REPLIES["chat"], source="chat", target=target)
    _, stream = relay_stream(sse_of("chat"), source="chat", target=target)
    assert "$.choices[0].logprobs.content" in [found.path for found in reply.diagnostics]
    assert "$[0].choices[0].logprobs.content" in [found.path for found in stream.diagnostics]
