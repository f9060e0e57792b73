"""What belongs together stays so: a result and its call, a signature and its call, an argument and its name."""

import json

import pytest
from internals import Call, Offered, Tool, ToolName, aliases, compare, judge_signatures, lint, tailor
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


@pytest.mark.parametrize(
    ("names", "sent", "expected"),
    [
        (["$Top", "$Filter"], ["filter", "top"], {"$Top": "top", "$Filter": "filter"}),
        (
            ["$skip", "$skiptoken"],
            ["skiptoken_1", "skip_2"],
            {"$skip": "skip_2", "$skiptoken": "skiptoken_1"},
        ),
        (["$top", "n"], ["n", "a1"], {"$top": "a1"}),
        (["$top", "$filter"], ["a1", "a2"], {}),
        (["$id", "_id"], ["_id", "_id_2"], {}),
        (["city"], ["town"], {}),
    ],
)
def test_an_arguments_alias_is_told_only_where_there_is_no_doubt(names, sent, expected):
    asked = {"messages": [Q], "tools": [function("f", **dict.fromkeys(names, STRING))]}
    offer = {"messages": [Q], "tools": [{"name": "f", "input_schema": record(**dict.fromkeys(sent, STRING))}]}
    [offered] = aliases(asked, offer, client="chat", provider="messages").values()
    assert offered.arguments == expected


@pytest.mark.parametrize(("given", "is_changed"), [({"_top": "1"}, False), ({"_top": "2"}, True)])
def test_a_past_call_may_use_its_arguments_aliases(given, is_changed):
    call = {"id": "c", "type": "function", "function": {"name": "f", "arguments": '{"$top": "1"}'}}
    said = {
        "messages": [Q, {"role": "assistant", "tool_calls": [call]}],
        "tools": [function("f", **{"$top": STRING})],
    }
    use = {"type": "tool_use", "id": "c", "name": "f", "input": given}
    tools = [{"name": "f", "input_schema": record(_top=STRING)}]
    sent = {"messages": [Q, {"role": "assistant", "content": [use]}], "tools": tools}
    assert (
        "changed.tool.call.arguments" in faults("chat:messages", said, sent, declared=False)
    ) is is_changed


def test_the_stand_in_gives_an_alias_only_to_an_argument_of_its_own_tool():
    def streamed(name, *fragments):
        return [{"name": name}, *({"partial_json": fragment} for fragment in fragments)]

    own, other = '{"a":{"$top":1},"b":"$top"', ',"$top":2}'
    calls = [Call(None, ToolName(name), {}) for name in "fg"]
    offered = {ToolName("f"): Offered(Tool(ToolName("f")), {"$top": "_top"})}
    tailored = tailor([*streamed("f", own, other), *streamed("g", own, other)], calls, offered, "")
    assert tailored == [*streamed("f", own, ',"_top":2}'), *streamed("g", own, other)]


SIGNED = {"type": "reasoning.text", "text": "Let me see.\n", "signature": "c2lnbmVk", "index": 0}
ENCRYPTED = {"type": "reasoning.encrypted", "data": "c2lnbmVk", "id": "rs_1"}


@pytest.mark.parametrize(
    ("issued", "field", "returned", "holds"),
    [
        (SIGNED, "reasoning_details", [SIGNED | {"index": 1, "format": "unknown"}], True),
        (SIGNED, "reasoning_details", [{"text": "Let me "}, SIGNED | {"text": "see.\n"}], True),
        (SIGNED, "thinking_blocks", [{"thinking": SIGNED["text"], "signature": "c2lnbmVk"}], True),
        (SIGNED | {"text": ""}, "reasoning_details", [SIGNED | {"text": None}], True),
        (SIGNED, "reasoning_details", [SIGNED | {"text": None}], False),
        (SIGNED, "reasoning_details", [SIGNED | {"text": "Let me see."}], False),
        (ENCRYPTED, "reasoning_details", [ENCRYPTED | {"id": None}], True),
        (ENCRYPTED, "thinking_blocks", [{"type": "redacted_thinking", "data": "c2lnbmVk"}], True),
        (ENCRYPTED, "reasoning_details", [SIGNED | {"text": ""}], False),
    ],
)
def test_a_routers_signature_returns_with_what_it_signed(issued, field, returned, holds):
    answer = {"role": "assistant", "content": "A"}
    reply = {"choices": [{"message": answer | {"reasoning_details": [issued]}}]}
    sent = {"messages": [Q, answer | {field: returned}, Q]}
    findings = judge_signatures(reply, sent, format="chat", phase="response").findings
    assert [found.rule for found in findings] == ([] if holds else ["changed.signature.subject"])
