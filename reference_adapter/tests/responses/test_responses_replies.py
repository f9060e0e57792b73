"""Whole replies to and from OpenAI Responses."""

import json

import pytest

from wirerelay import convert_response


def read(**response):
    return convert_response({"output": [], **response}, source="responses", target="chat")


@pytest.mark.parametrize(
    ("status", "reason", "state"),
    [
        ("completed", None, "completed"),
        ("incomplete", "max_output_tokens", "truncated"),
        ("incomplete", "content_filter", "refused"),
        ("incomplete", "a_new_reason", "unknown"),
        ("incomplete", None, "unknown"),
        ("cancelled", None, "failed"),
    ],
)
def test_only_a_completed_response_reads_as_completed(status, reason, state):
    assert read(status=status, incomplete_details={"reason": reason}).stop.state == state


def test_a_response_that_is_still_queued_is_reported():
    reply = convert_response({"status": "queued", "output": []}, source="responses", target="gemini")
    assert ("stop_state_changed", "$.status") in [(found.code, found.path) for found in reply.diagnostics]


def test_a_paused_turn_is_incomplete_and_reported():
    message = {"id": "m", "role": "assistant", "content": [], "stop_reason": "pause_turn"}
    reply = convert_response(message, source="messages", target="responses")
    assert json.loads(reply.body)["status"] == "incomplete"
    assert [found.code for found in reply.diagnostics] == ["stop_state_changed"]
