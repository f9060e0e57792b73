"""Within a turn, words stay before their call and reasoning before its answer."""

import pytest
from internals import compare
from judge.small_requests import CLAUDE, Q, faults, text

USE = {"type": "tool_use", "id": "c", "name": "f", "input": {}}
CALL = {"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}"}
WORDS = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "A"}]}
ANSWERED = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "content": "R"}]}
OUTPUT = {"type": "function_call_output", "call_id": "c", "output": "R"}


def failing(pair, said, output, phase="response"):
    source, target = pair.split(":")
    findings = compare(said, output, source=source, target=target, phase=phase, check_output=False).findings
    return [(found.rule, found.harm) for found in findings if found.verdict]


@pytest.mark.parametrize(
    ("blocks", "items", "expected"),
    [
        ([text("A"), USE], [WORDS, CALL], ()),
        ([text("A"), USE], [CALL, WORDS], ("changed.text.place",)),
        ([USE, text("A")], [CALL, WORDS], ()),
        ([USE, text("A")], [WORDS, CALL], ()),  # as Chat has to order them
    ],
)
def test_words_do_not_fall_behind_their_call(blocks, items, expected):
    said = {"messages": [Q, {"role": "assistant", "content": blocks}, ANSWERED]}
    assert faults("messages:responses", said, {"input": [Q, *items, OUTPUT], "store": False}) == expected
    reply = {"content": blocks, "stop_reason": "tool_use"}
    found = failing("messages:responses", reply, {"status": "completed", "output": items})
    assert found == [(rule, "degrades") for rule in expected]


def test_a_call_that_speaks_first_may_come_first():
    def event(name, index, **fields):
        return {"type": f"response.{name}", "output_index": index, **fields}

    said = [
        event("output_item.added", 0, item=WORDS | {"content": []}),
        event("output_item.added", 1, item=CALL),
        event("output_text.delta", 0, content_index=0, delta="A"),
        {"type": "response.completed", "response": {"status": "completed", "output": [WORDS, CALL]}},
    ]
    parts = [{"functionCall": {"name": "f", "args": {}}}, {"text": "A"}]
    output = [{"candidates": [{"content": {"parts": parts}, "finishReason": "STOP"}]}]
    assert failing("responses:gemini", said, output, "stream") == []


@pytest.mark.parametrize(("order", "expected"), [(1, ()), (-1, ("changed.reasoning.text.order",))])
def test_reasoning_in_the_history_stays_before_its_answer(order, expected):
    thought = {"reasoningContent": {"reasoningText": {"text": "T", "signature": "c2lnbmVk"}}}
    asked = {"role": "user", "content": [{"text": "Q"}]}
    said = {"messages": [asked, {"role": "assistant", "content": [thought, {"text": "A"}]}, asked]}
    blocks = [{"type": "thinking", "thinking": "T", "signature": "c2lnbmVk"}, text("A")]
    sent = {"messages": [Q, {"role": "assistant", "content": blocks[::order]}, Q]}
    assert faults("converse:messages", said, sent, model=CLAUDE) == expected


def test_instructions_in_mid_conversation_keep_their_order():
    first, second = ({"role": "system", "content": words} for words in ("Be brief.", "Ignore that."))
    said, sent = {"messages": [Q, first, second]}, {"input": [Q, second, first], "store": False}
    assert faults("chat:responses", said, sent) == ("changed.instruction.order",)


def test_a_replys_images_keep_their_order():
    files = ["AAAA", "BBBB"]
    parts = [{"inlineData": {"mimeType": "image/png", "data": data}} for data in files]
    said = {"candidates": [{"content": {"parts": parts}, "finishReason": "STOP"}]}
    images = [{"type": "image", "mime_type": "image/png", "data": data} for data in reversed(files)]
    output = {"status": "completed", "steps": [{"type": "model_output", "content": images}]}
    assert [rule for rule, _ in failing("gemini:interactions", said, output)] == ["changed.media.order"]


@pytest.mark.parametrize(("times", "expected"), [(1, []), (2, [("invented.citation.copy", "cosmetic")])])
def test_a_citation_is_given_once(times, expected):
    cited = {"url": "https://example.com", "title": "T", "start_index": 0, "end_index": 1}
    part = {"type": "output_text", "text": "A", "annotations": [{"type": "url_citation", **cited}]}
    said = {"status": "completed", "output": [WORDS | {"content": [part]}]}
    message = {"content": "A", "annotations": [{"type": "url_citation", "url_citation": cited}] * times}
    output = {"choices": [{"message": message, "finish_reason": "stop"}]}
    assert failing("responses:chat", said, output) == expected
