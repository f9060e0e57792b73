import json
from copy import deepcopy

import pytest
from internals import FORMATS, Payload

DONE = "[DONE]"


def chunk(finish=None, index=0, id="c1", **delta):
    return {"id": id, "choices": [{"index": index, "delta": delta, "finish_reason": finish}]}


def call(index, id=None, name=None, type="function"):
    function = {"name": name, "arguments": "{}"}
    return chunk(tool_calls=[{"index": index, "id": id, "type": type, "function": function}])


ROLE, HI, STOP = chunk(role="assistant"), chunk(content="Hi"), chunk("stop")
USAGE, ERROR = {"id": "c1", "choices": [], "usage": {"total_tokens": 2}}, {"error": {"message": "Busy"}}


def block(index, kind="text", delta="text_delta"):
    return [
        {"type": "content_block_start", "index": index, "content_block": {"type": kind}},
        {"type": "content_block_delta", "index": index, "delta": {"type": delta}},
        {"type": "content_block_stop", "index": index},
    ]


M_START, M_DELTA, M_STOP = ({"type": f"message_{name}"} for name in ("start", "delta", "stop"))
M_END, B0, B1 = [M_DELTA, M_STOP], block(0), block(1, "tool_use", "input_json_delta")
TYPED_ERROR = {"type": "error", "error": {"message": "Busy"}}


def step(index, kind="model_output", delta="text"):
    return [
        {"event_type": "step.start", "index": index, "step": {"type": kind}},
        {"event_type": "step.delta", "index": index, "delta": {"type": delta}},
        {"event_type": "step.stop", "index": index},
    ]


def interaction(name, id="i1"):
    return {"event_type": f"interaction.{name}", "interaction": {"id": id}}


I_START, I_END = interaction("created"), interaction("completed")
S0, S1 = step(0), step(1, "function_call", "arguments_delta")


def event(name, **fields):
    return {"type": f"response.{name}", **fields}


def item(index, kind="message", part=0, delta="output_text"):
    at, whole = {"output_index": index, "item_id": f"item{index}"}, {"type": kind, "id": f"item{index}"}
    return [
        event("output_item.added", output_index=index, item=whole),
        event("content_part.added", **at, content_index=part, part={"type": "output_text"}),
        event(f"{delta}.delta", **at, content_index=part),
        event(f"{delta}.done", **at, content_index=part),
        event("content_part.done", **at, content_index=part),
        event("output_item.done", output_index=index, item=whole),
    ]


def ending(status="completed", **fields):
    return event(status, response={"status": status, **fields})


R_START, R_END, R0 = event("created", response={"id": "r1"}), ending(), item(0)
R_CALL = {"type": "function_call", "call_id": "c1", "id": "fc_1", "status": "completed"}
R_CALLED = [event(f"output_item.{move}", output_index=0, item=R_CALL) for move in ("added", "done")]
R_SEALED = {"type": "reasoning", "id": "rs_1", "encrypted_content": "gAAA"}
R_THOUGHT = [event(f"output_item.{move}", output_index=0, item=R_SEALED) for move in ("added", "done")]
R_NOTE = event(
    "output_text.annotation.added", output_index=0, item_id="item0", content_index=0, annotation={"url": "a"}
)


def finished(**part):
    return R0[-1] | {"item": R0[-1]["item"] | {"content": [part]}}


def likely(token):
    return {"logprobs": [{"token": token, "logprob": -1.0}]}


def ran(streamed, whole):
    run = {"type": "code_interpreter_call", "id": "ci_1"}
    return [
        event("output_item.added", output_index=0, item=run),
        event("code_interpreter_call_code.delta", output_index=0, delta=streamed),
        event("code_interpreter_call_code.done", output_index=0, code=streamed),
        event("output_item.done", output_index=0, item=run | {"code": whole}),
    ]


G_TEXT = {"candidates": [{"content": {"parts": [{"text": "Hi"}]}}]}
G_STOP = {"candidates": [{"finishReason": "STOP"}]}

WHOLE = {
    "chat": [ROLE, HI, call(0, "a", "f"), call(1, "b", "f"), call(0), STOP, USAGE, DONE],
    "responses": [R_START, *R0, *item(1), R_END],
    "messages": [M_START, {"type": "ping"}, *B0, *B1, *M_END],
    "gemini": [G_TEXT, G_STOP],
    "interactions": [I_START, *S0, *S1, I_END],
}
ERRORS = {
    "chat": ERROR,
    "responses": {"type": "error", "message": "Busy"},
    "messages": TYPED_ERROR,
    "gemini": ERROR,
    "interactions": {"event_type": "error", **ERROR},
}


def sse(format, events, named=None):
    named = format not in ("chat", "gemini") if named is None else named
    lines = []
    for data in events:
        if named and isinstance(data, dict):
            lines.append(f"event: {data.get('type') or data.get('event_type') or 'chunk'}\n")
        lines.append(f"data: {data if isinstance(data, str) else json.dumps(data)}\n\n")
    return "".join(lines)


EXAMPLES = [
    *((f"{format}.unterminated", events[:-1]) for format, events in WHOLE.items()),
    *((f"{format}.not-json", ["<html>", *events]) for format, events in WHOLE.items()),
    *((f"{format}.last-line", sse(format, events)[:-1]) for format, events in WHOLE.items()),
    *(
        (f"{name}.event-name", sse(name, WHOLE[name], False))
        for name in ("responses", "messages", "interactions")
    ),
    ("chat.empty", [DONE]),
    ("chat.after-done", [ROLE, STOP, DONE, USAGE]),
    ("chat.after-error", [ROLE, ERROR, STOP, DONE]),
    ("chat.id-changes", [ROLE, chunk("stop", id="c2"), DONE]),
    ("chat.role-missing", [HI, HI, STOP, DONE]),
    ("chat.role-repeated", [ROLE, ROLE, STOP, DONE]),
    ("chat.finish-missing", [ROLE, HI, DONE]),
    ("chat.after-finish", [ROLE, STOP, HI, DONE]),
    ("chat.finish-repeated", [ROLE, STOP, STOP, DONE]),
    ("chat.choice-index", [chunk("stop", index=1, role="assistant"), DONE]),
    ("chat.call-index", [ROLE, call(1, "a", "f"), STOP, DONE]),
    ("chat.call-unnamed", [ROLE, call(0, name="f"), STOP, DONE]),
    ("chat.call-untyped", [ROLE, call(0, "a", "f", type=None), STOP, DONE]),
    ("chat.call-renamed", [ROLE, call(0, "a", "f"), call(0, "b", "f"), STOP, DONE]),
    ("chat.usage-chunk", [ROLE, USAGE, STOP, DONE]),
    ("chat.usage-chunk", [ROLE, USAGE | STOP, DONE]),
    ("messages.start-first", [*B0, *M_END]),
    ("messages.start-repeated", [M_START, M_START, *M_END]),
    ("messages.message-delta-missing", [M_START, *B0, M_STOP]),
    ("messages.late-block", [M_START, M_DELTA, *B0, M_STOP]),
    ("messages.after-stop", [M_START, *M_END, *B0]),
    ("messages.after-end", [M_START, B0[0], TYPED_ERROR, *M_END]),
    ("messages.block-index", [M_START, *B1, *M_END]),
    ("messages.block-index", [M_START, *B0, *B0, *M_END]),
    ("messages.delta-type", [M_START, *block(0, "text", "thinking_delta"), *M_END]),
    ("messages.block-not-started", [M_START, *B0[1:], *M_END]),
    ("messages.block-after-stop", [M_START, *B0, B0[1], *M_END]),
    ("messages.block-after-stop", [M_START, *B0, B0[2], *M_END]),
    ("messages.block-left-open", [M_START, *B0[:2], *M_END]),
    ("messages.block-overlap", [M_START, B0[0], *B1, B0[2], *M_END]),
    ("interactions.unterminated", [I_START, DONE, I_END]),
    ("interactions.created-first", [*S0, I_END]),
    ("interactions.created-repeated", [I_START, I_START, I_END]),
    ("interactions.id-changes", [I_START, interaction("completed", "i2")]),
    ("interactions.after-end", [I_START, ERRORS["interactions"], I_END]),
    ("interactions.step-index", [I_START, *S1, I_END]),
    ("interactions.delta-type", [I_START, *step(0, "thought"), I_END]),
    ("interactions.step-not-started", [I_START, *S0[1:], I_END]),
    ("interactions.step-after-stop", [I_START, *S0, S0[1], I_END]),
    ("interactions.step-left-open", [I_START, *S0[:2], I_END]),
    ("interactions.step-overlap", [I_START, S0[0], *S1, S0[2], I_END]),
    ("responses.unterminated", [R_START, *R0, DONE]),
    ("responses.sequence-number", [R_START | {"sequence_number": 0}, R_END | {"sequence_number": 0}]),
    ("responses.created-first", [*R0, R_END]),
    ("responses.created-repeated", [R_START, R_START, R_END]),
    ("responses.after-end", [R_START, R_END, R_END]),
    ("responses.after-end", [R_START, ERRORS["responses"], R_END]),
    ("responses.end-status", [R_START, event("completed", response={"status": "incomplete"})]),
    ("responses.id-changes", [R_START, ending(id="r2")]),
    ("responses.id-changes", [R_START, *R0[:2], R0[2] | {"item_id": "other"}, *R0[3:], R_END]),
    (
        "responses.id-changes",
        [R_START, *R_CALLED, ending(output=[R_CALL | {"id": "fc_2"}])],
    ),
    ("responses.item-index", [R_START, *item(1), R_END]),
    ("responses.item-index", [R_START, *R_CALLED, *R_CALLED, R_END]),
    ("responses.item-not-added", [R_START, *R0[1:], R_END]),
    ("responses.item-not-added", [R_START, R_CALLED[1], R_END]),
    ("responses.item-after-done", [R_START, *R0, R0[2], R_END]),
    ("responses.item-left-open", [R_START, *R0[:-1], R_END]),
    (
        "responses.call-status",
        [
            R_START,
            *(
                event(f"output_item.{move}", output_index=0, item=R_CALL | {"status": None})
                for move in ("added", "done")
            ),
            R_END,
        ],
    ),
    ("responses.delta-type", [R_START, *item(0, delta="function_call_arguments"), R_END]),
    ("responses.delta-type", [R_START, *item(0, delta="refusal"), R_END]),
    ("responses.part-index", [R_START, *item(0, part=1), R_END]),
    ("responses.part-not-added", [R_START, R0[0], *R0[2:], R_END]),
    ("responses.part-order", [R_START, *R0[:4], R0[5], R_END]),
    ("responses.done-missing", [R_START, *R0[:3], *R0[4:], R_END]),
    ("responses.annotation-missing", [R_START, *R0[:5], finished(annotations=[{"url": "b"}]), R_END]),
    ("responses.repeat-differs", [R_START, R0[0], R0[1] | {"part": {"text": "Hi"}}, *R0[2:], R_END]),
    ("responses.repeat-differs", [R_START, *R0[:3], R_NOTE | {"annotation_index": 1}, *R0[3:], R_END]),
    ("responses.repeat-differs", [R_START, *R0[:3], R_NOTE | {"item_id": "other"}, *R0[3:], R_END]),
    (
        "responses.repeat-differs",
        [R_START, *R0[:3], R_NOTE, *R0[3:5], finished(annotations=[{"url": "b"}]), R_END],
    ),
    (
        "responses.repeat-differs",
        [R_START, *R0[:4], R0[4] | {"part": {"text": "a"}}, finished(text="b"), R_END],
    ),
    (
        "responses.repeat-differs",
        [R_START, *R_CALLED, ending(output=[R_CALL | {"type": "x"}])],
    ),
    ("responses.repeat-differs", [R_START, *ran("1 + 1", "2"), R_END]),
    ("responses.repeat-differs", [R_START, *R_CALLED, ending("incomplete", output=[R_CALL | {"id": "x"}])]),
    *(
        ("responses.repeat-differs", [R_START, R_CALLED[0] | {"item": R_CALL | early}, R_CALLED[1], R_END])
        for early in ({"id": None}, {"call_id": "c2"}, {"namespace": "n"})
    ),
    ("responses.repeat-differs", [R_START, *R_THOUGHT, ending(output=[{"type": "reasoning", "id": "rs_1"}])]),
    (
        "responses.repeat-differs",
        [R_START, *R0[:2], R0[2] | likely("a"), *R0[3:5], finished(**likely("b")), R_END],
    ),
    ("responses.item-overlap", [R_START, R_THOUGHT[0], *item(1)[:2], R_THOUGHT[1], *item(1)[2:], R_END]),
    ("responses.item-left-open", [R_START, item(0, "apply_patch_call")[0], R_END]),
    ("responses.end-bare", [R_START, event("completed")]),
    ("responses.end-bare", [R_START, ERRORS["responses"], ending("failed")]),
    ("gemini.not-json", [G_STOP, DONE]),
    ("gemini.event-name", sse("gemini", [G_STOP], named=True)),
    ("gemini.framing", ": keep-alive\n\n" + sse("gemini", [G_STOP])),
    ("gemini.framing", sse("gemini", [G_STOP]).replace("data: ", "data:")),
    ("gemini.after-finish", [G_STOP, G_TEXT]),
    ("gemini.after-error", [ERROR, G_STOP]),
]
LEGAL = [
    *WHOLE.items(),
    ("chat", [{"id": "", "choices": []}, ROLE, {"id": "", "choices": [{"index": 0}]}, STOP, DONE]),
    ("chat", [ROLE | {"model": "gpt-audio"}, call(0, "a", "f"), DONE]),
    ("chat", [ROLE, chunk(index=1, role="assistant"), STOP, chunk("stop", index=1), DONE]),
    ("chat", [ROLE, ERROR, DONE]),
    ("messages", [{"type": "message_start", "message": {"stop_reason": "tool_use"}}, M_STOP]),
    ("messages", [M_START, {"type": "novel"}, *block(0, "novel", "novel_delta"), M_DELTA, *M_END]),
    ("responses", [R_START, *R0[:3], ERRORS["responses"], ending("failed", **ERROR), DONE]),
    ("responses", [R_START, *R0[:3], ending("incomplete")]),
    ("responses", [R_START, *R_THOUGHT, ending(output=[R_SEALED | {"encrypted_content": "gBBB"}])]),
    ("responses", [R_START, item(0, "tool_search_call")[0], R_END]),
    ("responses", [R_START, item(0, "mcp_list_tools")[0], R_END]),
    ("gemini", [{"promptFeedback": {"blockReason": "SAFETY"}}]),
    ("gemini", [{"candidates": [{"finish_reason": "STOP"}]}, {"usageMetadata": {}}]),
    ("interactions", [I_START, I_END, DONE]),
]


def broken(format, stream):
    if format == "converse" and isinstance(stream, list):
        stream = C_FRAMING.encode(stream)
    payload = Payload(stream if isinstance(stream, str | bytes) else sse(format, stream))
    findings = FORMATS[format].grammar().check(given := payload, FORMATS[format].framing.events(given))
    return [finding.rule.replace(".stream.", ".") for finding in findings]


def piece(index=0, **delta):
    return {"contentBlockDelta": {"contentBlockIndex": index, "delta": delta or {"text": "Hi"}}}


C_START, C_STOP, C_USAGE = {"messageStart": {}}, {"messageStop": {}}, {"metadata": {}}
C_END, C_DONE = [C_STOP, C_USAGE], {"contentBlockStop": {"contentBlockIndex": 0}}
C_CALL = {"contentBlockStart": {"contentBlockIndex": 0, "start": {"toolUse": {}}}}
C_FRAMING, C_FAILED = FORMATS["converse"].framing, {"throttlingException": {"message": "Busy"}}
EXAMPLES += [
    ("converse.unterminated", [C_START, piece()]),
    ("converse.not-json", [C_START, "Hi", *C_END]),
    ("converse.last-line", C_FRAMING.encode([C_START, *C_END]) + b"\0"),
    ("converse.frame", C_FRAMING.encode([C_START, *C_END])[:-1] + b"?"),
    (
        "converse.message-type",
        C_FRAMING.edited(C_FRAMING.encode([C_START, *C_END]), lambda text: text.replace(b"event", b"other")),
    ),
    ("converse.start-first", [piece(), C_DONE, *C_END]),
    ("converse.start-repeated", [C_START, C_START, *C_END]),
    ("converse.after-stop", [C_START, C_STOP, piece(), C_USAGE]),
    ("converse.after-end", [C_START, C_FAILED, *C_END]),
    ("converse.metadata-missing", [C_START, C_STOP]),
    ("converse.metadata-early", [C_START, C_USAGE, C_STOP]),
    ("converse.block-index", [C_START, piece(1), C_FAILED]),
    ("converse.block-restarted", [C_START, piece(), C_CALL, C_DONE, *C_END]),
    ("converse.call-not-started", [C_START, piece(toolUse={"input": "{}"}), C_DONE, *C_END]),
    ("converse.delta-type", [C_START, C_CALL, piece(), C_DONE, *C_END]),
    ("converse.block-after-stop", [C_START, piece(), C_DONE, piece(), *C_END]),
    ("converse.call-left-open", [C_START, C_CALL, *C_END]),
    ("converse.block-left-open", [C_START, piece(), *C_END]),
]


@pytest.mark.parametrize(("rule", "stream"), EXAMPLES, ids=[rule for rule, _ in EXAMPLES])
def test_example_breaks_its_own_rule_once(rule, stream):
    assert broken(rule.partition(".")[0], stream) == [rule]


def test_every_rule_has_an_example():
    rules = {
        rule.id.replace(".stream.", ".") for format in FORMATS.values() for rule in format.grammar.rules.all
    }
    assert rules == {rule for rule, _ in EXAMPLES}


@pytest.mark.parametrize(("format", "stream"), LEGAL)
def test_legal_stream_breaks_nothing(format, stream):
    assert broken(format, stream) == []


@pytest.mark.parametrize("format", WHOLE)
def test_stream_cut_at_any_byte_is_only_unterminated(format):
    text = sse(format, WHOLE[format])
    assert {tuple(broken(format, text[:end])) for end in range(len(text) - 2)} == {
        (f"{format}.unterminated",)
    }


@pytest.mark.parametrize("format", WHOLE)
def test_error_ends_a_stream_anywhere(format):
    events = WHOLE[format]
    assert not any(broken(format, [*events[:end], ERRORS[format]]) for end in range(len(events)))


def test_parsed_stream_needs_no_event_lines():
    assert broken("messages", json.dumps(WHOLE["messages"])) == []


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from places(child)


@pytest.mark.parametrize("format", WHOLE)
@pytest.mark.parametrize("odd", [None, True, -1, 1.5, "text", [[1]], {"type": {}}], ids=repr)
def test_any_value_in_any_place_gives_each_rule_at_most_once(format, odd):
    events = deepcopy(WHOLE[format])
    for node, key in list(places(events)):
        before, node[key] = node[key], odd
        rules = broken(format, json.dumps(events))
        assert len(rules) == len(set(rules))
        node[key] = before
