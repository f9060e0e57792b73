"""What belongs together stays so: a result and its call, a signature and its call, an argument and its name."""

import json

import pytest
from internals import compare, judge_signatures, lint
from judge.small_requests import ASKED, STRING, Q, faults, function, record


@pytest.mark.parametrize(
    ("answered", "expected"), [("c", ()), (None, ()), ("other", ("changed.tool.result.pairing",))]
)
def test_a_gemini_result_has_no_other_id_than_its_call(answered, expected):
    call = {"id": "c", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    history = [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c", "content": "R"},
    ]
    result = {"id": answered, "name": "f", "response": {"output": "R"}}
    contents = [
        ASKED,
        {"role": "model", "parts": [{"functionCall": {"id": "c", "name": "f", "args": {}}}]},
        {"role": "user", "parts": [{"functionResponse": result}]},
    ]
    assert faults("chat:gemini", {"messages": [Q, *history]}, {"contents": contents}) == expected


@pytest.mark.parametrize(("bearer", "expected"), [(1, []), (0, ["changed.signature.call"])])
def test_a_signature_returns_on_the_call_that_it_signed(bearer, expected):
    def calls(signed):
        parts = [{"functionCall": {"name": "f", "args": {"n": n}}} for n in range(2)]
        parts[signed]["thoughtSignature"] = "c2lnbmVk"
        return {"role": "model", "parts": parts}

    reply, sent = {"candidates": [{"content": calls(1)}]}, {"contents": [ASKED, calls(bearer)]}
    findings = judge_signatures(reply, sent, format="gemini", phase="response").findings
    assert [found.rule for found in findings] == expected


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("given", "verdict"),
    [
        ({"$filter": "a", "$top": "b"}, "faithful"),
        ({"$filter": "b", "$top": "a"}, "silent"),
        ({"x_filter": "a", "x_top": "b"}, "silent"),
    ],
)
def test_a_reply_has_the_clients_names_for_arguments(order, given, verdict):
    asked = {"messages": [Q], "tools": [function("f", **{"$filter": STRING, "$top": STRING})]}
    schema = record(**dict.fromkeys(["x_filter", "x_top"][::order], STRING))
    sent = {"messages": [Q], "tools": [{"name": "f", "input_schema": schema}]}
    use = {"type": "tool_use", "id": "c", "name": "f", "input": {"x_filter": "a", "x_top": "b"}}
    call = {"id": "c", "type": "function", "function": {"name": "f", "arguments": json.dumps(given)}}
    judgement = compare(
        {"content": [use], "stop_reason": "tool_use"},
        {"choices": [{"message": {"tool_calls": [call]}, "finish_reason": "tool_calls"}]},
        source="messages",
        target="chat",
        phase="response",
        request=asked,
        upstream_request=sent,
        check_output=False,
    )
    assert judgement.verdict == verdict


@pytest.mark.parametrize(
    ("is_repeated", "expected"), [(True, []), (False, ["responses.stream.snapshot-disagrees"])]
)
def test_the_final_response_holds_a_patch_that_was_streamed(is_repeated, expected):
    patch = {"type": "apply_patch_call", "id": "apc_1", "call_id": "c"}
    events = [
        {"type": "response.created", "response": {}},
        *(
            {"type": f"response.output_item.{move}", "output_index": 0, "item": patch}
            for move in ("added", "done")
        ),
        {"type": "response.completed", "response": {"status": "completed", "output": [patch] * is_repeated}},
    ]
    found = lint(events, format="responses", phase="stream")
    assert [finding.rule for finding in found if ".stream." in finding.rule] == expected
