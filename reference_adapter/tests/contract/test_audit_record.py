"""What the audit record says of counts, input, status, time and tools."""

import hashlib
import json
from datetime import UTC, datetime, timedelta

import pytest

from wirerelay.contract import Assets, Contract, Deployment

ANSWERS = {
    "chat": {"choices": [{"finish_reason": "stop", "message": {"content": "Hi"}}]},
    "responses": {"id": "r", "status": "completed", "output": []},
    "messages": {"content": [{"type": "text", "text": "Hi"}], "stop_reason": "end_turn"},
    "gemini": {"candidates": [{"content": {"parts": [{"text": "Hi"}]}, "finishReason": "STOP"}]},
    "interactions": {"id": "i", "status": "completed", "steps": []},
}
COUNTS = {
    "chat": ("usage", "prompt_tokens", "completion_tokens"),
    "responses": ("usage", "input_tokens", "output_tokens"),
    "messages": ("usage", "input_tokens", "output_tokens"),
    "gemini": ("usageMetadata", "promptTokenCount", "candidatesTokenCount"),
    "interactions": ("usage", "total_input_tokens", "total_output_tokens"),
}


def counted(format, *counts):
    field, *names = COUNTS[format]
    return ANSWERS[format] | {field: {n: c for n, c in zip(names, counts, strict=True) if c is not None}}


@pytest.mark.parametrize("format", ANSWERS)
@pytest.mark.parametrize("counts", [(9, 2), (9, 0), (9, None), (None, 2), (None, None)])
def test_a_count_that_is_not_given_is_unknown_and_a_zero_is_zero(prepare, format, counts):
    outcome = prepare(format).outcome(counted(format, *counts))
    audit, totals, otel = outcome.audit, outcome.conversation_usage, outcome.audit.otel_attributes()
    assert (audit.input_tokens, audit.output_tokens) == (totals.input, totals.output) == counts
    assert (otel.get("gen_ai.usage.input_tokens"), otel.get("gen_ai.usage.output_tokens")) == counts
    assert (outcome.usage and outcome.usage.total) == (None if None in counts else sum(counts))


def test_a_total_shows_the_zero_that_google_leaves_out(prepare):
    blocked = {"promptFeedback": {"blockReason": "SAFETY"}}
    reply = blocked | {"usageMetadata": {"promptTokenCount": 9, "totalTokenCount": 9}}
    assert prepare("gemini").outcome(reply).audit.output_tokens == 0


def test_an_unknown_input_is_not_added_to_the_output(prepare):
    reply = ANSWERS["chat"] | {"usage": {"completion_tokens": 2, "total_tokens": 11}}
    assert prepare("chat").outcome(reply).audit.output_tokens == 2


@pytest.mark.parametrize("events", [2, 4], ids=["cut", "whole"])
def test_the_count_that_opens_a_stream_is_not_its_output(prepare, events):
    stream = [
        {"type": "message_start", "message": {"id": "m", "usage": {"input_tokens": 9, "output_tokens": 1}}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": "Hi"}},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}},
        {"type": "message_stop"},
    ]
    audit = prepare("messages").outcome("".join(f"data: {json.dumps(e)}\n\n" for e in stream[:events])).audit
    assert (audit.input_tokens, audit.output_tokens) == (9, None)


def test_a_sum_stays_unknown_in_later_turns_and_a_request_turned_away_adds_nothing(prepare):
    snapshot = prepare("messages").outcome(counted("messages", 9, None)).snapshot()
    second = prepare("messages", snapshot=snapshot)
    answered, busy = second.outcome(counted("messages", 20, 3)), second.outcome("Busy", status=503)
    assert [(o.conversation_usage.input, o.conversation_usage.output) for o in (answered, busy)] == [
        (29, None),
        (9, None),
    ]


def test_the_input_has_one_digest_in_every_format_and_the_body_its_own(prepare):
    attempts = [prepare(format) for format in ANSWERS]
    [digest] = {attempt.audit.input_digest for attempt in attempts}
    assert digest != prepare("chat", messages=[{"role": "user", "content": "Other."}]).audit.input_digest
    for attempt in attempts:
        assert attempt.audit.body_digest == f"sha256:{hashlib.sha256(attempt.body).hexdigest()}"


def test_a_number_past_canonical_json_still_has_a_digest_of_its_own(prepare):
    def digest(number):
        call = {"id": "c", "name": "find", "arguments": {"number": number}}
        messages = [
            {"role": "user", "content": "Find it."},
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "c", "content": "Found."},
        ]
        return prepare("chat", toolset_id="find", messages=messages).audit.input_digest

    assert digest(2**60) != digest(2**60 + 1)


def test_the_status_and_the_time_to_the_outcome_are_recorded_and_a_key_covers_the_input():
    times = (datetime(2026, 3, 1, tzinfo=UTC) + timedelta(milliseconds=ms) for ms in (0, 1250))
    profile = {"provider": "openai", "format": "chat", "model": "gpt-4.1", "max_output_tokens": 9}
    deployment, assets = Deployment.parse({"profiles": {"m": profile}}), Assets(prompts={"p": ""})
    request = {"operation_id": "o", "prompt_version": "p", "model_profile": "m"}
    attempt = Contract(deployment, assets, digest_key=bytes(16), clock=lambda: next(times)).prepare(
        request | {"messages": [{"role": "user", "content": "Hi"}]}
    )
    audit = attempt.outcome("Bad gateway", status=502).audit
    assert (attempt.audit.http_status, audit.http_status, audit.duration_ms) == (None, 502, 1250)
    assert {digest.partition(":")[0] for digest in (audit.input_digest, audit.body_digest)} == {"hmac-sha256"}


def test_the_tools_called_are_recorded_without_the_models_words(prepare):
    said = [("find", '{"number": "INV-7"}'), ("find", '{"number": 7}'), ("find", '{"num'), ("tell_INV", "{}")]
    calls = [{"id": f"c{n}", "function": {"name": f, "arguments": a}} for n, (f, a) in enumerate(said)]
    reply = {"choices": [{"finish_reason": "tool_calls", "message": {"tool_calls": calls}}]}
    audit = prepare("chat", toolset_id="find").outcome(reply).audit
    assert [(call.name, call.arguments_valid) for call in audit.tool_calls] == [
        ("find", True),
        ("find", False),
        ("find", False),
        (None, False),
    ]
    assert "INV" not in audit.to_json()
