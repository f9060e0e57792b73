"""How a reply ends, and how it fits the request that it answers."""

import json

import pytest
from internals import compare

USER = {"role": "user", "content": "Q"}
# For each format: the events before a text, an event with a text, and the events that end a reply.
STREAMS = {
    "chat": (
        [],
        lambda text: {"choices": [{"delta": {"content": text}}]},
        [{"choices": [{"delta": {}, "finish_reason": "stop"}]}, "[DONE]"],
    ),
    "messages": (
        [
            {"type": "message_start", "message": {"content": []}},
            {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        ],
        lambda text: {
            "type": "content_block_delta",
            "index": 0,
            "delta": {"type": "text_delta", "text": text},
        },
        [{"type": "message_delta", "delta": {"stop_reason": "end_turn"}}, {"type": "message_stop"}],
    ),
    "gemini": (
        [],
        lambda text: {"candidates": [{"content": {"parts": [{"text": text}]}}]},
        [{"candidates": [{"finishReason": "STOP"}]}],
    ),
}


def sse(*events):
    return "".join(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n" for event in events)


@pytest.mark.parametrize("provider", STREAMS)
def test_an_unreadable_event_may_not_be_skipped(judged, provider):
    opening, delta, ending = STREAMS[provider]
    source = sse(*opening, delta("Do "), json.dumps(delta("NOT "))[:-1], delta("delete it"), *ending)
    _, chunk, done = STREAMS["chat"]
    skipped, failed = sse(chunk("Do delete it"), *done), sse(chunk("Do "), {"error": {"message": "M"}})
    pair = f"{provider}:chat"
    assert {"silent", "changed.stop.state"} <= set(judged(pair, source, skipped, "stream"))
    assert judged(pair, source, skipped, "stream", diagnostics=[{"path": "$"}])[0] in ("silent", "avoidable")
    assert judged(pair, source, failed, "stream") == ("faithful",)


@pytest.mark.parametrize(("text", "verdict"), [("Do NOT", "faithful"), ("Do ", "silent")])
def test_an_event_with_an_infinite_number_is_read(judged, text, verdict):
    _, chunk, done = STREAMS["chat"]
    source = sse(chunk("Do "), chunk("NOT") | {"score": float("-inf")}, *done)
    assert judged("chat:chat", source, sse(chunk(text), *done), "stream")[0] == verdict


def chat_reply(message, reason, **more):
    return {"choices": [{"message": message, "finish_reason": reason, **more}]}


@pytest.mark.parametrize(("call_id", "verdict"), [("call_0", "invalid"), ("call_0_2", "faithful")])
def test_a_calls_id_is_new_to_the_conversation(judged, call_id, verdict):
    used = {"type": "tool_use", "id": "call_0", "name": "f", "input": {}}
    request = {"messages": [USER, {"role": "assistant", "content": [used]}], "tools": [{"name": "f"}]}
    call = {"id": "call_0", "function": {"name": "f", "arguments": "{}"}}
    output = {"content": [used | {"id": call_id}], "stop_reason": "tool_use"}
    reply = chat_reply({"tool_calls": [call]}, "tool_calls")
    assert judged("chat:messages", reply, output, "response", request=request)[0] == verdict


@pytest.mark.parametrize(
    ("asked", "met", "reason", "named", "verdict"),
    [
        ("FIN", "FIN", "stop_sequence", "FIN", "faithful"),
        ("FIN", "FIN", "end_turn", None, "silent"),
        ("FIN", "FIN", "end_turn", "FIN", "silent"),
        ("FIN", "FIN", "stop_sequence", "END", "silent"),
        ("END", "FIN", "end_turn", None, "faithful"),
        ("FIN", 128009, "end_turn", None, "faithful"),
        ("FIN", None, "stop_sequence", "FIN", "silent"),
    ],
)
def test_a_messages_client_is_told_the_stop_sequence_that_was_met(judged, asked, met, reason, named, verdict):
    reply = chat_reply({"content": "A"}, "stop", stop_reason=met)
    output = {"content": [{"type": "text", "text": "A"}], "stop_reason": reason, "stop_sequence": named}
    request = {"messages": [USER], "stop_sequences": [asked]}
    assert judged("chat:messages", reply, output, "response", request=request)[0] == verdict


ERROR = {"error": {"message": "The call was malformed", "type": "server_error", "param": None, "code": "500"}}


@pytest.mark.parametrize(
    ("reason", "body", "verdict"),
    [
        ("MALFORMED_FUNCTION_CALL", ERROR, "faithful"),
        ("MALFORMED_FUNCTION_CALL", {}, "invalid"),
        ("STOP", ERROR, "silent"),
    ],
)
def test_a_failed_turn_may_arrive_as_an_error(reason, body, verdict):
    reply = {"candidates": [{"finishReason": reason}], "usageMetadata": {"promptTokenCount": 9}}
    route = {"source": "gemini", "target": "responses", "phase": "response"}
    assert compare(reply, body, **route, output_status=500).verdict == verdict
