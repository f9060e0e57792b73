"""Stop states, usage, streams, errors and signatures."""

import json

import pytest
from internals import compare, judge_prefix, judge_signatures, read

FAITHFUL = ("faithful",)
SIGNATURE = "c2lnbmVkIGJ5IEFudGhyb3BpYw=="


def chat(finish="stop", usage=None, **message):
    return {"choices": [{"message": message or {"content": "A"}, "finish_reason": finish}], "usage": usage}


def messages(stop="end_turn", usage=None, content=({"type": "text", "text": "A"},)):
    return {"content": list(content), "stop_reason": stop, "usage": usage}


def sse(*events):
    return "".join(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n" for event in events)


def chunk(finish=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


TEXT_BLOCK = [
    {"type": "message_start", "message": {"usage": {"input_tokens": 10, "output_tokens": 1}}},
    {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
    {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "A"}},
]
ENDING = [
    {"type": "content_block_stop", "index": 0},
    {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 5}},
    {"type": "message_stop"},
]


def test_usage_is_compared_after_each_formats_arithmetic(judged):
    source = chat(
        usage={"prompt_tokens": 40, "completion_tokens": 5, "prompt_tokens_details": {"cached_tokens": 30}}
    )

    def counting(uncached):
        usage = {"input_tokens": uncached, "output_tokens": 5, "cache_read_input_tokens": 30}
        return judged("chat:messages", source, messages(usage=usage), "response")

    assert counting(10) == FAITHFUL
    assert counting(40) == ("silent", "changed.usage.input")


def test_geminis_thoughts_count_as_output(judged):
    counts = {"promptTokenCount": 1, "candidatesTokenCount": 5, "thoughtsTokenCount": 50}
    source = {
        "candidates": [{"content": {"parts": [{"text": "A"}]}, "finishReason": "STOP"}],
        "usageMetadata": counts,
    }

    def counting(output):
        usage = {
            "prompt_tokens": 1,
            "completion_tokens": output,
            "completion_tokens_details": {"reasoning_tokens": 50},
        }
        return judged("gemini:chat", source, chat(usage=usage), "response")

    assert counting(55) == FAITHFUL
    assert counting(5) == ("silent", "changed.usage.output")


@pytest.mark.parametrize(("finish", "verdict"), [("stop", "avoidable"), ("length", "declared")])
def test_an_unknown_reason_never_reads_as_completed(judged, finish, verdict):
    said = {"diagnostics": ["stop_reason"]}
    assert judged("messages:chat", messages("brand_new"), chat(finish), "response", **said)[0] == verdict


def test_reasoning_stays_apart_from_the_answer(judged):
    source = messages(content=[{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "A"}])
    assert judged("messages:chat", source, chat(content="A", reasoning_content="Hm."), "response") == FAITHFUL
    joined = judged("messages:chat", source, chat(content="<think>Hm.</think>A"), "response")
    assert joined == ("silent", "changed.reasoning.text.role")


def test_citations_are_compared_by_the_words_they_support(judged):
    text, url = "Tromsø is far north.", "https://example.com"
    note = {"type": "url_citation", "url_citation": {"url": url, "start_index": 10, "end_index": 19}}

    def at(start):
        cited = {"type": "url_citation", "url": url, "start_index": start, "end_index": start + 9}
        step = {"type": "model_output", "content": [{"type": "text", "text": text, "annotations": [cited]}]}
        output = {"status": "completed", "steps": [step]}
        return judged("chat:interactions", chat(content=text, annotations=[note]), output, "response")

    assert at(11) == FAITHFUL
    assert at(10) == ("silent", "changed.citation.span")


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ([], "faithful"),
        ([{"error": {"message": "cut"}}], "faithful"),
        (["[DONE]"], "silent"),
        ([chunk("stop")], "silent"),
    ],
    ids=["left open", "failed", "closed", "finished"],
)
def test_a_cut_stream_must_not_look_finished(judged, ending, verdict):
    assert judged("messages:chat", sse(*TEXT_BLOCK), sse(chunk(content="A"), *ending), "stream")[0] == verdict


def test_a_chat_stream_owes_usage_only_when_asked(judged):
    streams = sse(*TEXT_BLOCK, *ENDING), sse(chunk(content="A"), chunk("stop"), "[DONE]")
    assert judged("messages:chat", *streams, "stream", request={}) == FAITHFUL
    asked = judged("messages:chat", *streams, "stream", request={"stream_options": {"include_usage": True}})
    assert asked == ("silent", "lost.usage.input", "lost.usage.output")


@pytest.mark.parametrize("path", ["$[3].delta.citation", "$[3]", "delta.citation", "content[0].citations"])
def test_a_loss_in_a_stream_is_located_and_declared_by_its_event(path):
    delta = {"type": "citations_delta", "citation": {"type": "char_location", "cited_text": "A"}}
    source = sse(*TEXT_BLOCK, {"type": "content_block_delta", "index": 0, "delta": delta}, *ENDING)
    output = sse(chunk(content="A"), chunk("stop"), "[DONE]")
    route = {"source": "messages", "target": "chat", "phase": "stream", "check_output": False}
    judgement = compare(source, output, diagnostics=[{"path": path}], **route)
    assert (judgement.verdict, judgement.findings[0].path) == ("declared", "$[3].delta.citation")


@pytest.mark.parametrize(("final", "conflicts"), [("A", 0), ("B", 1)])
def test_deltas_and_the_last_snapshot_must_agree(final, conflicts):
    item = {"type": "message", "content": [{"type": "output_text", "text": final}]}
    stream = sse(
        {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "content": []}},
        {"type": "response.output_text.delta", "output_index": 0, "content_index": 0, "delta": "A"},
        {"type": "response.completed", "response": {"output": [item]}},
    )
    assert len(read(stream, format="responses", phase="stream").conflicts) == conflicts


@pytest.mark.parametrize(
    ("status", "headers", "expected"),
    [
        (503, {"retry-after": "7"}, FAITHFUL),
        (400, {"retry-after": "7"}, ("silent", "changed.error.status")),
        (503, {"x-retry-after": "7"}, ("silent", "lost.error.retry_after")),
    ],
)
def test_an_errors_status_and_headers_are_facts(judged, status, headers, expected):
    source, output = {"error": {"message": "Overloaded"}}, {"error": {"message": "Upstream: Overloaded"}}
    sides = {
        "status": 529,
        "headers": {"Retry-After": "7"},
        "output_status": status,
        "output_headers": headers,
    }
    assert judged("messages:chat", source, output, "error", **sides) == expected


def thinking(signature=SIGNATURE, text="Hm."):
    return [{"type": "thinking", "thinking": text, "signature": signature}]


def replayed(content):
    return {"messages": [{"role": "assistant", "content": content}]}


@pytest.mark.parametrize(
    ("content", "verdict"),
    [
        (thinking(), "faithful"),
        ("A", "silent"),
        (thinking(text="Edited."), "invalid"),
        (thinking("Zm9yZ2Vk"), "invalid"),
    ],
    ids=["returned", "dropped", "text edited", "forged"],
)
def test_a_signature_returns_unchanged_to_its_issuer(content, verdict):
    reply = messages(content=thinking())
    assert judge_signatures(reply, replayed(content), format="messages", phase="response").verdict == verdict


def test_a_signature_never_reaches_another_issuer(judged):
    leaked = {
        "contents": [
            {"role": "model", "parts": [{"text": "Hm.", "thought": True, "thoughtSignature": SIGNATURE}]}
        ]
    }
    assert judged("messages:gemini", replayed(thinking()), leaked) == ("invalid", "changed.signature.issuer")
    reply = messages(content=thinking())
    assert (
        judge_signatures(reply, leaked, format="gemini", issuer="messages", phase="response").verdict
        == "invalid"
    )


def test_the_first_turn_stays_a_prefix_of_the_second():
    first = {"system": "S", "messages": [{"role": "user", "content": "Q"}]}
    second = {**first, "messages": [*first["messages"], {"role": "assistant", "content": "A"}]}
    assert judge_prefix(first, second, format="messages").verdict == "faithful"
    assert judge_prefix(first, {**second, "system": "S\nMore"}, format="messages").verdict == "silent"


def test_a_streamed_text_is_cut_into_blocks_only_where_something_parts_it(judged):
    def block(index, words):
        start, delta = TEXT_BLOCK[1], {**TEXT_BLOCK[2], "delta": {"type": "text_delta", "text": words}}
        return [{**event, "index": index} for event in (start, delta, ENDING[0])]

    def rules(source, *blocks):
        return judged("chat:messages", source, sse(TEXT_BLOCK[0], *blocks, *ENDING[1:]), "stream")

    whole = sse(chunk(content="A"), chunk(content="B"), chunk("stop"), "[DONE]")
    call = {"index": 0, "id": "c", "function": {"name": "f", "arguments": "{}"}}
    parted = sse(chunk(content="A"), chunk(tool_calls=[call]), chunk(content="B"), chunk("stop"), "[DONE]")
    assert "changed.text.fragments" in rules(whole, *block(0, "A"), *block(1, "B"))
    assert "changed.text.fragments" not in rules(whole, *block(0, "AB"))
    assert "changed.text.fragments" not in rules(parted, *block(0, "A"), *block(1, "B"))
