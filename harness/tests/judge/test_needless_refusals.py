"""A payload that an allowed adaptation carries whole may not be refused."""

import pytest
from internals import judge_refusal
from judge.small_requests import ASKED, CLAUDE, GEMINI, STRING, Q, faults, function, may_refuse, record, text

BEDROCK = "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
CLOSED = record(city=STRING) | {"additionalProperties": False}
STRICT = {"type": "function", "function": {"name": "f", "strict": True, "parameters": CLOSED}}
OUTPUT = {"type": "json_schema", "json_schema": {"name": "o", "strict": True, "schema": CLOSED}}
SYSTEM, ANSWER = {"role": "system", "content": "S"}, {"role": "assistant", "content": "A"}
THOUGHT = {"type": "thinking", "thinking": "T", "signature": "c2lnbmVk"}
CALLED = {
    "role": "assistant",
    "tool_calls": [{"id": "c", "type": "function", "function": {"name": "f", "arguments": "{}"}}],
}
RESULT = {"role": "tool", "tool_call_id": "c", "content": "R"}


def chat(*messages, **fields):
    return {"messages": list(messages or [Q]), **fields}


def thinking(budget, limit):
    return chat(max_tokens=limit, thinking={"type": "enabled", "budget_tokens": budget})


def named(*names):
    config = {"functionCallingConfig": {"mode": "ANY", "allowedFunctionNames": list(names)}}
    tools = [{"functionDeclarations": [{"name": name} for name in "fgh"]}]
    return {"contents": [ASKED], "tools": tools, "toolConfig": config}


def assistant(*blocks):
    return {"role": "assistant", "content": list(blocks)}


@pytest.mark.parametrize(
    ("pair", "said", "model"),
    [
        ("chat:gemini", chat(tools=[STRICT]), GEMINI),
        ("chat:gemini", chat(response_format=OUTPUT), GEMINI),
        ("chat:gemini", chat(max_completion_tokens=32000), GEMINI),
        ("chat:messages", chat(Q, ANSWER, SYSTEM, Q), CLAUDE),
        ("chat:messages", chat(reasoning_effort="high", max_completion_tokens=8000), CLAUDE),
        ("gemini:messages", named("f"), CLAUDE),
        ("messages:responses", thinking(10000, 32000), "gpt-5.4"),
        ("messages:converse", thinking(10000, 32000), BEDROCK),
        ("messages:converse", chat(Q, assistant(THOUGHT, text("A")), Q), BEDROCK),
    ],
)
def test_what_can_be_carried_may_not_be_refused(pair, said, model):
    assert not may_refuse(pair, said, model)


@pytest.mark.parametrize(
    ("pair", "said", "model"),
    [
        ("chat:gemini", chat(max_completion_tokens=100_000), GEMINI),
        ("chat:messages", chat(Q, CALLED, SYSTEM, RESULT, tools=[function("f")]), CLAUDE),
        ("chat:messages", chat(reasoning_effort="high", max_completion_tokens=500), CLAUDE),
        ("gemini:messages", named("f", "missing"), CLAUDE),
        ("messages:chat", thinking(10000, 12000), "gpt-4.1"),
        ("messages:responses", thinking(1024, 4000), "gpt-5-pro"),
        ("chat:gemini", chat(max_completion_tokens=32000), "gemini-3.5-nano"),
        ("messages:converse", chat(Q, assistant(text("A"), THOUGHT), Q), BEDROCK),
        ("messages:gemini", chat(Q, assistant(THOUGHT, text("A")), Q), GEMINI),
        ("chat:responses", chat(SYSTEM | {"content": ""}), "gpt-5.4"),
    ],
)
def test_what_must_be_lost_may_be_refused(pair, said, model):
    assert may_refuse(pair, said, model)


@pytest.mark.parametrize(
    ("client", "part", "verdict"),
    [
        ("messages", {"text": "A"}, "avoidable"),
        ("chat", {"functionCall": {"name": "f"}}, "avoidable"),
        ("chat", {"text": "A"}, "declared"),
    ],
)
def test_a_signed_reply_may_be_refused_only_where_the_signature_has_no_carrier(client, part, verdict):
    signed = {"content": {"parts": [part | {"thoughtSignature": "c2lnbmVk"}]}, "finishReason": "STOP"}
    judgement = judge_refusal({"candidates": [signed]}, source="gemini", target=client, phase="response")
    assert judgement.verdict == verdict


@pytest.mark.parametrize(("asked", "expected"), [(32000, ("changed.setting.max_tokens",)), (100_000, ())])
def test_a_limit_that_the_model_is_documented_to_take_is_not_lowered(asked, expected):
    sent = {"contents": [ASKED], "generationConfig": {"maxOutputTokens": 8192}}
    assert faults("chat:gemini", chat(max_completion_tokens=asked), sent, model=GEMINI) == expected
