"""Accusations that real converters and real traffic showed to be false."""

import pytest

from wireproof.judge import compare, judge_prefix, judge_refusal

USER = {"role": "user", "content": "Q"}
TOOL = {"name": "f", "parameters": {"type": "object", "properties": {}}}
BILLING = "x-anthropic-billing-header: cc_version=2.1.0; cch={};"


def chunk(delta, reason=None, index=0):
    return {"choices": [{"index": index, "delta": delta, "finish_reason": reason}]}


def test_a_library_may_raise_on_a_stream_that_broke_off():
    route = {"source": "chat", "target": "messages", "phase": "stream"}
    assert judge_refusal([chunk({"content": "A"})], **route).verdict == "declared"
    assert judge_refusal([chunk({"content": "A"}, "stop"), "[DONE]"], **route).verdict == "avoidable"


def test_a_warning_in_another_formats_words_declares_the_loss(judged):
    form = {"type": "json_schema", "name": "n", "schema": {"type": "object", "properties": {}}}
    request, output = {"input": "Q", "text": {"format": form}}, {"messages": [USER], "max_tokens": 9}
    verdicts = {
        path: judged("responses:messages", request, output, diagnostics=[{"path": path}])[0]
        for path in ("params.response_format", "params.tool_choice")
    }
    assert verdicts == {"params.response_format": "declared", "params.tool_choice": "silent"}


@pytest.mark.parametrize(
    ("mode", "choice", "verdict"), [("ANY", "required", "faithful"), ("AUTO", "auto", "silent")]
)
def test_gemini_validates_the_calls_that_it_forces(judged, mode, choice, verdict):
    tools = [{"type": "function", "function": TOOL | {"strict": True}}]
    output = {
        "contents": [{"role": "user", "parts": [{"text": "Q"}]}],
        "tools": [{"functionDeclarations": [{"name": "f", "parametersJsonSchema": TOOL["parameters"]}]}],
        "toolConfig": {"functionCallingConfig": {"mode": mode}},
    }
    assert (
        judged("chat:gemini", {"messages": [USER], "tools": tools, "tool_choice": choice}, output)[0]
        == verdict
    )


def test_a_billing_line_may_go_abroad_and_breaks_the_prefix_if_it_stays(judged):
    def converted(instruction):
        return {"messages": [{"role": "system", "content": instruction}, USER]}

    request = {
        "system": [{"type": "text", "text": BILLING.format("a")}, {"type": "text", "text": "S"}],
        "messages": [USER],
    }
    assert judged("messages:chat", request, converted("S")) == ("faithful",)
    assert judged("messages:messages", request, {"system": "S", "messages": [USER]}) == (
        "silent",
        "lost.billing_line",
    )
    first, second = (converted(BILLING.format(digest) + "\nS") for digest in "ab")
    assert judge_prefix(first, second, format="chat").verdict == "silent"


def test_naming_a_dropped_candidate_once_declares_all_of_it():
    stream = [
        chunk({"content": "A"}),
        chunk({"content": "B"}, index=1),
        chunk({}, "stop"),
        chunk({}, "stop", 1),
    ]
    output = [
        {"type": "message_start", "message": {"content": []}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": "A"}},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}},
        {"type": "message_stop"},
    ]
    route = {"source": "chat", "target": "messages", "phase": "stream", "check_output": False}
    assert compare(stream, output, **route, diagnostics=[{"path": "$[1].choices[0]"}]).verdict == "declared"
    assert compare(stream, output, **route).verdict == "silent"


@pytest.mark.parametrize(("input_tokens", "verdict"), [(11, "faithful"), (386, "faithful"), (300, "silent")])
def test_tokens_that_only_the_total_counts_may_be_added(judged, input_tokens, verdict):
    usage = {"prompt_tokens": 11, "completion_tokens": 15, "total_tokens": 401}
    reply = {"choices": [{"message": {"content": "A"}, "finish_reason": "stop"}], "usage": usage}
    counts = {"input_tokens": input_tokens, "output_tokens": 15}
    output = {"content": [{"type": "text", "text": "A"}], "stop_reason": "end_turn", "usage": counts}
    assert judged("chat:messages", reply, output, "response")[0] == verdict
