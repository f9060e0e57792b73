"""`record --check` against a stand-in that changes."""

from dataclasses import replace

import pytest

from wireproof.formats.base.http import Refusal
from wireproof.formats.registry import FORMATS
from wireproof.provider import Reply, responding
from wireproof.provider.improvise import answer, improvise

CASES = ["--case=content/single-turn", "--case=tools/choice-named", "--case=settings/top-k", "--case=invalid"]
MESSAGES = ["--format=messages", *CASES]
STOP = b"event: message_stop\n"


def edited(*changes):
    def script(attempt):
        reply = improvise(attempt)
        body = reply.body
        for old, new in changes:
            body = body.replace(old, new)
        return replace(reply, pieces=[body])

    return script


def named(outcome):
    return [line.removeprefix("mock messages: ") for line in outcome.text.splitlines()[:-1]]


def test_each_change_is_named_and_nothing_else_and_recording_again_makes_it_clean(record, lane, on_disk):
    assert record(*MESSAGES).status == 0
    before = on_disk()
    changed = edited(
        (b'"usage": {', b'"usage": {"cost": {"cents": 1}, '),
        (b'"end_turn"', b'"bored"'),
        (STOP, b'event: receipt\ndata: {"type": "receipt", "paid": true}\n\n' + STOP),
    )
    lane.play(
        lambda a: (
            Reply.json(FORMATS[a.format].http.error_body(Refusal(400, "top_k is gone")), 400)
            if "top_k" in a.request
            else changed(a)
        )
    )
    outcome = record("--check", *MESSAGES)
    assert outcome.status == 1
    assert sorted(named(outcome)) == [
        "new event receipt",
        "new field $.message.usage.cost (in event message_start)",
        "new field $.usage.cost (in event message_delta, response)",
        "new value 'bored' of $.delta.stop_reason (in event message_delta)",
        "new value 'bored' of $.stop_reason (in response)",
        "now refuses with 400: top_k is gone (in settings/top-k)",
    ]
    assert on_disk() == before
    assert sorted(named(record(*MESSAGES))) == sorted(named(outcome))
    assert record("--check", *MESSAGES).status == 0


def test_new_wording_is_no_drift_in_any_format(record, monkeypatch):
    arguments = [*CASES, *(f"--format={format}" for format in FORMATS)]
    record(*arguments)
    monkeypatch.setattr(answer, "TEXT", "Other words, and a good many more of them than there were before.")
    monkeypatch.setattr(answer, "example", lambda schema: {"type": "another", "argument": 1})
    outcome = record("--check")
    assert (outcome.status, named(outcome)) == (0, [])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (b'"role": "assistant", ', b"", "field $.role is gone (in response)"),
        (b'"role": "assistant"', b'"role": null', "$.role is now null (in response)"),
        (b'"role": "assistant"', b'"role": {"a": 1}', "$.role is now object, not string (in response)"),
        (b'"type": "text"', b'"type": "verse"', "new item $.content[verse] (in response)"),
    ],
)
def test_a_changed_field_is_named_once(record, lane, old, new, expected):
    record("--format=messages", "--case=content/single-turn")
    lane.play(lambda attempt: None if attempt.stream else edited((old, new))(attempt))
    assert named(record("--check")) == [expected]


def test_a_moved_or_lost_event_is_named(record, lane):
    def rearranged(arrange):
        return lambda a: replace(r := improvise(a), pieces=arrange(list(r.pieces))) if a.stream else None

    record("--format=messages", "--case=content/single-turn")
    lane.play(rearranged(lambda pieces: [*pieces[:-3], pieces[-2], pieces[-3], pieces[-1]]))
    assert "event message_delta now comes before content_block_stop" in named(record("--check"))
    lane.play(rearranged(lambda pieces: pieces[:-1]))
    assert named(record("--check")) == [
        "event message_stop is gone",
        "streams now break messages.stream.unterminated",
    ]


def test_a_rule_that_is_dropped_or_taken_up_is_named(record, lane, monkeypatch):
    arguments = ["--format=messages", "--case=invalid/tool-name"]
    record(*arguments)
    with monkeypatch.context() as patch:
        patch.setattr(responding, "lint", lambda *_, **__: [])
        assert named(record(*arguments)) == ["no longer enforces messages.tool-name (in invalid/tool-name)"]
    assert named(record("--check")) == ["now enforces messages.tool-name (in invalid/tool-name)"]


def test_a_check_that_cannot_be_made_is_no_verdict(record, lane):
    assert record("--check").status == 2
    record("--case=content/single-turn")
    lane.play(Reply.json({"error": {"message": "no"}}, 401))
    assert record("--check").status == 2
