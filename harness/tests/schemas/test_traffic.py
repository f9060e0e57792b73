"""Real traffic as the control: what the providers accepted and sent passes."""

from collections import Counter

import pytest
from internals import FORMATS, ServerSentEvents, check

LIMIT = 0.003


def payloads(exchange):
    if exchange["status"] >= 400:
        if "message-only" not in exchange.get("altered", ""):
            yield "error", [exchange["response"]]
        return
    if exchange["request"] is not None:
        yield "request", [exchange["request"]]
    if exchange["stream"]:
        yield "stream", [data for data in ServerSentEvents().data(exchange["sse"]) if data != "[DONE]"]
    else:
        yield "response", [exchange["response"]]


@pytest.mark.parametrize(
    "format", [name for name in FORMATS if name != "converse"]
)  # see converse/test_recorded.py
def test_real_payloads_rarely_fail(traffic, format):
    seen, failed = Counter(), Counter()
    for exchange in traffic(format):
        if exchange.get("legacy") or "request-edited" in exchange.get("altered", ""):
            continue
        for phase, bodies in payloads(exchange):
            seen[phase] += 1
            failed[phase] += any(
                each.level == "must" for body in bodies for each in check(format, phase, body)
            )
    assert len(seen) == 4
    assert [phase for phase in seen if failed[phase] > LIMIT * seen[phase]] == []


@pytest.mark.parametrize(
    ("format", "id", "field"),
    [
        ("chat", "4853b24c1fa2", ".file.data"),
        ("chat", "5dd700669b74", ".json_schema.name"),
        ("responses", "01e33e3559b6", ".role"),
        ("messages", "ee89c7f0a4bd", ".input_schema"),
        ("gemini", "db05b51039a5", ".logProbs"),
        ("gemini", "4f336a3f8ce2", ".additionalProperties"),
    ],
)
def test_a_real_rejection_fails_at_the_field_at_fault(traffic, format, id, field):
    request = next(exchange["request"] for exchange in traffic(format) if exchange["id"] == id)
    assert any(
        each.level == "must" and each.path.endswith(field) for each in check(format, "request", request)
    )
