"""A stream that the contract folds says what the converter's reader hears in it."""

import json

import pytest
from relay_internals import FORMATS, Text, ToolCall, read_reply


def content(reply):
    text = "".join(part.text for part in reply.parts if isinstance(part, Text))
    calls = [part for part in reply.parts if isinstance(part, ToolCall)]
    return text, [(call.name, json.loads(call.arguments or "{}")) for call in calls if not call.custom]


def test_on_the_samples(source, target, sample, relay_stream):
    data = sample(source, "stream")
    heard = read_reply(relay_stream(data, source=source, target=target)[0], 200, target)
    assert content(read_reply(data, 200, source)) == content(heard)
    assert content(heard)[1]


@pytest.mark.parametrize("source", FORMATS)
def test_on_recorded_streams(source, traffic, relay_stream):
    target = "chat" if source == "responses" else "responses"
    compared = 0
    for exchange in traffic(source):
        folded = read_reply(exchange.get("sse", ""), 200, source)
        if folded.state in ("completed", "awaiting_tools") and not exchange.get("legacy"):
            data, _ = relay_stream(exchange["sse"], source=source, target=target)
            assert content(folded) == content(read_reply(data, 200, target)), exchange["id"]
            compared += 1
    assert compared > 5
