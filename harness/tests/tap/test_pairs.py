"""From views to pairs, and from pairs to results."""

import json
from itertools import permutations

import pytest
from internals import BY_WORD, FORMATS, Detail, Judging, Pair, Pairing, View


def chat_reply(text):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    usage = {"prompt_tokens": 3, "completion_tokens": 2, "total_tokens": 5}
    return {
        "id": "a",
        "object": "chat.completion",
        "created": 1,
        "model": "m",
        "choices": [choice],
        "usage": usage,
    }


def chat(question, answer="Fine.", *, status=200, **fields):
    request = {"model": "alias", "messages": [{"role": "user", "content": question}], **fields}
    reply = chat_reply(answer) if status == 200 else {"error": {"message": answer, "type": "requests"}}
    body = json.dumps(reply).encode()
    if fields.get("stream") and status == 200:
        body = FORMATS["chat"].framing.encode(FORMATS["chat"].unfold(reply, BY_WORD))
    return View("POST", "/openai/v1/chat/completions", {}, {}, json.dumps(request).encode(), status, {}, body)


def messages(question, answer="Fine.", **fields):
    request = {
        "model": "claude-haiku-4-5",
        "max_tokens": 99,
        "messages": [{"role": "user", "content": question}],
    }
    reply = {"id": "a", "type": "message", "role": "assistant", "model": "m", "stop_reason": "end_turn"}
    reply |= {"content": [{"type": "text", "text": answer}], "usage": {"input_tokens": 3, "output_tokens": 2}}
    bodies = json.dumps(request | fields).encode(), json.dumps(reply).encode()
    return View(
        "POST", "/v1/messages", {}, {"anthropic-version": "2023-06-01"}, bodies[0], 200, {}, bodies[1]
    )


def paired(fronts, behind, order=None):
    """All begin, and then all end in `order`."""
    pairs = []
    pairing = Pairing(pairs.append)
    events = [(pairing.front, view) for view in fronts] + [(pairing.behind, view) for view in behind]
    for side, view in events:
        side.began(view)
    for at in order or reversed(range(len(events))):
        events[at][0].ended(events[at][1])
    assert pairing.is_idle
    assert len(pairs) == len(fronts)
    return {pair.front: pair for pair in pairs}


@pytest.mark.parametrize(
    "said",
    [
        [("Why is it red?", "Fine."), ("Why is it blue?", "Fine.")],
        [("Pick one.", "Red."), ("Pick one.", "Blue.")],
    ],
    ids=["by-request", "by-reply"],
)
def test_concurrent_exchanges_are_told_apart_in_whatever_order_they_end(said):
    for order in permutations(range(4)):
        fronts, behind = [chat(*each) for each in said], [messages(*each) for each in reversed(said)]
        pairs = paired(fronts, behind, order)
        assert [pairs[front].attempts for front in fronts] == [[behind[1]], [behind[0]]]


def test_equal_exchanges_get_one_call_each():
    for order in permutations(range(4)):
        pairs = paired([chat("Hi"), chat("Hi")], [messages("Hi"), messages("Hi")], order)
        assert [len(pair.attempts) for pair in pairs.values()] == [1, 1]


def test_retries_are_attempts_and_the_gateways_own_question_is_not():
    front, own = chat("Why is the sky blue by day?"), messages("Is this text safe? Answer in one word.")
    tries = [
        chat("Why is the sky blue by day?", "Slow down.", status=429),
        messages("Why is the sky blue by day?"),
    ]
    assert paired([front], [*tries, own])[front] == Pair(front, tries, [own])


def test_a_call_behind_with_none_in_front_is_a_stray():
    strays, view = [], messages("Are you there?")
    pairing = Pairing(pytest.fail, strays.append)
    pairing.behind.began(view)
    pairing.behind.ended(view)
    assert (strays, pairing.is_idle) == ([view], True)


def outcome(front, *attempts):
    judged = Judging("messages").judge(Pair(front, list(attempts), []))
    results = [played.result for played in judged.played("a/b", Detail())]
    return {r.phase: [fault.rule for fault in r.faults] for r in results}, judged.set_aside


def test_a_faithful_exchange_holds():
    assert outcome(chat("Hi", max_tokens=99), messages("Hi")) == ({"request": [], "response": []}, [])


def test_each_direction_is_judged():
    faults, _ = outcome(chat("Hi", "", max_tokens=99, temperature=0.5), messages("Hi"))
    assert faults["request"] == ["lost.setting.temperature"]
    assert "lost.text" in faults["response"]


def test_a_gateway_may_stream_what_it_was_given_whole():
    front = chat("Hi", max_tokens=99, stream=True, stream_options={"include_usage": True})
    assert outcome(front, messages("Hi"))[0]["stream"] == []


@pytest.mark.parametrize(("status", "rule"), [(400, "refused.needlessly"), (500, "crashed")])
def test_a_valid_request_that_never_reaches_the_provider_fails(status, rule):
    assert outcome(chat("Hi", "No.", status=status)) == ({"request": [rule]}, [])


@pytest.mark.parametrize(
    ("front", "why"),
    [
        (chat("Hi", "Over budget.", status=429), "its cache or its policy"),
        (chat("Hi"), "its cache or its policy"),
        (chat("Hi", "No.", status=400, temperature="hot"), "invalid request: chat.schema"),
        (View("POST", "/v1/chat/completions", {}, {"content-encoding": "zstd"}, b"("), "compressed as zstd"),
    ],
)
def test_what_is_not_judged_says_why(front, why):
    faults, (reason,) = outcome(front)
    assert faults == {}
    assert why in reason
