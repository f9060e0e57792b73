"""A conversation moves to another provider as a transcript."""

import base64
import json
from pathlib import Path

import pytest

from wirerelay.contract import Assets, Contract, Deployment, Keyring, Refusal

FORMATS = ["chat", "responses", "messages", "gemini", "interactions"]
PNG = base64.b64encode(b"\x89PNG\r\n\x1a\n" + bytes(8)).decode()
OPENING = {
    "role": "user",
    "content": [
        {"type": "summary", "text": "We spoke of invoices."},
        {"type": "text", "text": "Is this one paid?"},
        {"type": "image", "media_type": "image/png", "data": PNG, "url": None},
    ],
}
transcript = Contract(Deployment({}), Assets(), keyring=Keyring(bytes(range(32)))).transcript


def calling(format, *numbers):
    """A reply with signed reasoning and a call for each number. Gemini's have no ids."""
    calls = [(f"c{number}", {"number": number}) for number in numbers]
    chat = [{"id": id, "function": {"name": "find", "arguments": json.dumps(a)}} for id, a in calls]
    return {
        "chat": {"choices": [{"finish_reason": "tool_calls", "message": {"tool_calls": chat}}]},
        "responses": {
            "status": "completed",
            "output": [
                {"type": "reasoning", "id": "rs", "summary": [], "encrypted_content": "U0lHTkVE"},
                *({"type": "function_call", "call_id": c["id"], **c["function"]} for c in chat),
            ],
        },
        "messages": {
            "stop_reason": "tool_use",
            "content": [
                {"type": "thinking", "thinking": "Hm.", "signature": "U0lHTkVE"},
                *({"type": "tool_use", "id": id, "name": "find", "input": a} for id, a in calls),
            ],
        },
        "gemini": {
            "candidates": [
                {
                    "finishReason": "STOP",
                    "content": {
                        "parts": [
                            {"functionCall": {"name": "find", "args": a}, "thoughtSignature": "U0lHTkVE"}
                            for _, a in calls
                        ]
                    },
                }
            ]
        },
        "interactions": {
            "status": "requires_action",
            "steps": [
                {"type": "thought", "signature": "U0lHTkVE"},
                *({"type": "function_call", "id": id, "name": "find", "arguments": a} for id, a in calls),
            ],
        },
    }[format]


def results(outcome):
    return [
        {"role": "tool", "tool_call_id": c.id, "content": f"Paid {c.arguments['number']}.", "is_error": False}
        for c in outcome.calls
    ]


@pytest.mark.parametrize("format", FORMATS)
def test_a_tool_loop_goes_on_with_every_other_provider(prepare, format):
    first = prepare(format, toolset_id="find", messages=[OPENING]).outcome(calling(format, "1", "2"))
    second = prepare(format, toolset_id="find", messages=results(first)[::-1], snapshot=first.snapshot())
    second = second.outcome(calling(format, "3"))
    messages = transcript(second.snapshot())
    assert messages[0] == OPENING
    assert [message["role"] for message in messages] == ["user", "assistant", "tool", "tool", "assistant"]
    numbers = {call["id"]: call["arguments"]["number"] for call in messages[1]["tool_calls"]}
    assert sorted((numbers[m["tool_call_id"]], m["content"]) for m in messages[2:4]) == [
        ("1", "Paid 1."),
        ("2", "Paid 2."),
    ]
    for other in FORMATS:
        attempt = prepare(other, toolset_id="find", messages=messages + results(second))
        assert attempt.audit.lossy
        assert all(f"Paid {number}.".encode() in attempt.body for number in "123")
        assert b"U0lHTkVE" not in attempt.body


def test_a_snapshot_of_format_version_1_gives_its_transcript():
    call = {"id": "toolu_1", "name": "find", "arguments": {"number": "7"}}
    assert transcript((Path(__file__).parent / "snapshot-v1.json").read_text()) == [
        {"role": "user", "content": "My invoice is wrong."},
        {"role": "assistant", "content": "", "tool_calls": [call]},
    ]


def test_the_refusal_of_another_providers_snapshot_names_the_way_on(prepare):
    snapshot = prepare("chat", toolset_id="find").outcome(calling("chat", "1")).snapshot()
    with pytest.raises(Refusal, match=r"continuation_mismatch.*contract\.transcript\(snapshot\)"):
        prepare("messages", snapshot=snapshot)


@pytest.mark.parametrize("format", ["chat", "responses"])
def test_arguments_that_are_not_json_go_back_as_json_that_keeps_them(prepare, format):
    cut = json.dumps(calling(format, "1")).replace(r"\"1\"}", r"\"1")
    outcome = prepare(format, toolset_id="find").outcome(cut)
    answer = [{"role": "tool", "tool_call_id": "c1", "content": "Not JSON.", "is_error": True}]
    attempt = prepare(format, toolset_id="find", messages=answer, snapshot=outcome.snapshot())
    assert [notice.code for notice in attempt.diagnostics] == ["tool_arguments_replaced"]
    assert b"invalid_json" in attempt.body
    [call] = transcript(outcome.snapshot())[1]["tool_calls"]
    assert call["arguments"] == {"invalid_json": '{"number": "1'}


@pytest.mark.parametrize("arguments", ["", "null"])
def test_a_call_without_arguments_has_an_empty_object(prepare, arguments):
    reply = calling("chat", "1")
    reply["choices"][0]["message"]["tool_calls"][0]["function"]["arguments"] = arguments
    snapshot = prepare("chat", toolset_id="find").outcome(reply).snapshot()
    assert transcript(snapshot)[1]["tool_calls"][0]["arguments"] == {}
