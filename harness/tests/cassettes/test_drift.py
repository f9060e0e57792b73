"""`record --check` against a stand-in that changes."""

import re
from dataclasses import replace

import pytest
from internals import FORMATS, Refusal, Reply, ToolCall, default_reply, model, responding

CASES = ["--case=content/single-turn", "--case=tools/choice-named", "--case=settings/top-k", "--case=invalid"]
MESSAGES = ["--format=messages", *CASES]
EVERY_FORMAT = [f"--format={format}" for format in FORMATS]
TOOL = "--case=conduct/unlikely-tool"
STOP = b"event: message_stop\n"


def refusal(format, message):
    return Reply.json(FORMATS[format].http.error_body(Refusal(400, message)), 400)


def named(outcome):
    return re.findall(r"^mock \w+: (.*)", outcome.text, re.MULTILINE)


def test_each_change_is_named_and_nothing_else_and_recording_again_makes_it_clean(
    record, lane, on_disk, edited
):
    assert record(*MESSAGES).status == 0
    before = on_disk()
    changed = edited(
        (b'"usage": {', b'"usage": {"cost": {"cents": 1}, '),
        (b'"end_turn"', b'"bored"'),
        (STOP, b'event: receipt\ndata: {"type": "receipt", "paid": true}\n\n' + STOP),
    )
    lane.play(lambda a: refusal(a.format, "top_k is gone") if "top_k" in a.request else changed(a))
    outcome = record("--check", *MESSAGES)
    assert outcome.status == 1
    assert sorted(named(outcome)) == [
        "new event receipt",
        "new field $.message.usage.cost (in event message_start)",
        "new field $.usage.cost (in event message_delta, response)",
        "new value 'bored' of $.delta.stop_reason (in event message_delta)",
        "new value 'bored' of $.stop_reason (in response)",
        "now refuses with 400: top_k is gone",
    ]
    assert on_disk() == before
    assert sorted(named(record(*MESSAGES))) == sorted(named(outcome))
    assert record("--check", *MESSAGES).status == 0


def test_new_wording_is_no_drift_in_any_format(record, monkeypatch):
    arguments = [*CASES, *EVERY_FORMAT]
    record(*arguments)
    monkeypatch.setattr(model, "TEXT", "Other words, and a good many more of them than there were before.")
    monkeypatch.setattr(model, "example", lambda schema: {"type": "another", "argument": 1})
    outcome = record("--check")
    assert (outcome.status, named(outcome)) == (0, [])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (b'"role": "assistant", ', b"", "field $.role is gone (in response)"),
        (b'"role": "assistant"', b'"role": null', "$.role is now null, not string (in response)"),
        (b'"role": "assistant"', b'"role": {"a": 1}', "$.role is now object, not string (in response)"),
        (b'"type": "text"', b'"type": "verse"', "new item $.content[verse] (in response)"),
    ],
)
def test_a_changed_field_is_named_once(record, lane, edited, old, new, expected):
    record("--format=messages", "--case=content/single-turn")
    lane.play(lambda attempt: None if attempt.stream else edited((old, new))(attempt))
    assert named(record("--check")) == [expected]


def test_a_moved_or_lost_event_is_named(record, lane):
    def rearranged(arrange):
        return lambda a: replace(r := default_reply(a), pieces=arrange(list(r.pieces))) if a.stream else None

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
        assert named(record(*arguments)) == ["no longer enforces messages.tool-name"]
    assert named(record("--check")) == ["now enforces messages.tool-name"]


def test_a_check_that_cannot_be_made_is_no_verdict(record, lane):
    assert record("--check").status == 2
    record("--case=content/single-turn")
    lane.play(Reply.json({"error": {"message": "no"}}, 401))
    assert record("--check").status == 2


RENAMED = (b'"prompt_tokens"', b'"input_count"')
TWO = ["--case=content/single-turn", "--case=content/multi-turn"]
MULTI = ["chat/content/multi-turn", "chat/content/multi-turn.stream"]


def test_a_cassette_that_was_recorded_again_hides_no_drift_of_the_others(record, lane, edited):
    record(*TWO)
    lane.play(edited(RENAMED))
    record(TWO[0])
    outcome = record("--check")
    assert (outcome.status, outcome.named("drifted")) == (1, MULTI)
    assert "field $.usage.prompt_tokens is gone (in event usage chunk, response)" in named(outcome)


def test_what_a_run_recorded_before_the_server_changed_is_named_later(record, lane, edited):
    record(*TWO, "--max-calls=2")
    lane.play(edited(RENAMED))
    assert "2 from an unfinished run" in record(*TWO).text
    assert record("--check").named("drifted") == MULTI


def test_stale_writes_only_what_drifted(record, lane, edited, on_disk):
    record(*TWO)
    before = on_disk()
    lane.play(lambda attempt: edited(RENAMED)(attempt) if attempt.stream else None)
    assert record("--stale").status == 0
    changed = {path.name for path, text in on_disk().items() if before[path] != text}
    assert changed == {"single-turn.stream.yaml", "multi-turn.stream.yaml"}
    assert record("--check").status == 0


@pytest.mark.parametrize("format", FORMATS)
def test_a_forced_tool_that_is_no_longer_called_is_drift(record, monkeypatch, wireproof, tmp_path, format):
    record(TOOL, f"--format={format}")
    monkeypatch.setattr(model, "_tool_to_call", lambda request: None)
    outcome = record("--stale")
    (change,) = named(outcome)
    assert change.startswith("now breaks server.tool-choice-ignored")
    assert len(outcome.named("drifted")) == 2
    assert " 0/2 " in wireproof("servers", f"--dir={tmp_path}").text


@pytest.mark.parametrize(
    ("format", "old", "new"),
    [
        ("chat", b'"finish_reason": "tool_calls"', b'"finish_reason": "stop"'),
        ("messages", b'"stop_reason": "tool_use"', b'"stop_reason": "end_turn"'),
        ("interactions", b'"requires_action"', b'"completed"'),
    ],
)
def test_calls_that_end_as_a_plain_answer_are_drift(
    record, lane, edited, wireproof, tmp_path, format, old, new
):
    record("--case=tools/choice-named", "--case=tools/choice-required", f"--format={format}")
    lane.play(edited((old, new)))
    outcome = record("--stale")
    assert "a reply with tool calls now stops as 'completed', not 'tools'" in named(outcome)
    assert len(outcome.named("drifted")) == 4
    assert "server.calls-hidden" in wireproof("servers", "mock", f"--dir={tmp_path}").text


@pytest.mark.parametrize("format", ["chat", "responses", "messages", "interactions"])
def test_broken_arguments_are_drift(record, monkeypatch, wireproof, tmp_path, format):
    record(TOOL, f"--format={format}")
    monkeypatch.setattr(model, "ToolCall", lambda *call: ToolCall(*call)._replace(arguments="{broken"))
    outcome = record("--stale")
    assert any("server.arguments-invalid" in change for change in named(outcome))
    assert len(outcome.named("drifted")) == 2
    assert " 0/2 " in wireproof("servers", f"--dir={tmp_path}").text


def test_another_reported_model_is_drift_in_every_format(record, lane, edited):
    record(TWO[0], "--model=small-1", *EVERY_FORMAT)
    lane.play(edited((b"small-1", b"small-2")))
    outcome = record("--check")
    naming = set(FORMATS) - {"converse"}  # its replies name no model
    assert named(outcome) == ["the reported model is now small-2, not small-1"] * len(naming)
    assert len(outcome.named("drifted")) == 2 * len(naming)


@pytest.mark.parametrize("calls_first", [True, False])
def test_a_free_choice_of_a_tool_is_no_drift_and_hides_none(record, lane, edited, monkeypatch, calls_first):
    choices = [model._tool_to_call, lambda request: None]
    monkeypatch.setattr(model, "_tool_to_call", choices[not calls_first])
    record("--case=tools/choice-auto", *EVERY_FORMAT)
    monkeypatch.setattr(model, "_tool_to_call", choices[calls_first])
    outcome = record("--check")
    assert (outcome.status, named(outcome)) == (0, [])
    lane.play(edited((b'"usage"', b'"spent"'), (b'"usageMetadata"', b'"spent"')))
    assert len(record("--check").named("drifted")) == 2 * len(FORMATS)


@pytest.mark.parametrize(
    ("status", "said"), [(404, "Not here"), (400, "The model `m` has been decommissioned")]
)
def test_a_retired_model_is_one_cause(record, lane, on_disk, status, said):
    arguments = ["--format=chat", "--model=m", *CASES]
    lane.play(strict=False)
    record(*arguments)
    before = on_disk()
    lane.play(Reply.json({"error": {"message": said}}, status), strict=False)
    for outcome in (record("--check"), record(*arguments)):
        assert (outcome.status, named(outcome), outcome.text.count(said)) == (2, [], 1)
        assert len(outcome.named("failed")) == len(before)
    assert on_disk() == before


def test_a_refusal_for_another_cause_proves_no_rule(record, lane, wireproof, tmp_path):
    lane.play(strict=False)
    record(TWO[0], "--case=invalid/tool-name")
    closed = refusal("chat", "Your region is closed")
    lane.play(lambda attempt: closed if "tools" in attempt.request else None, strict=False)
    assert named(record("--stale")) == ["now refuses with 400: Your region is closed"]
    assert " 0/1 " in wireproof("servers", f"--dir={tmp_path}").text


ADAPTER = """
from wirerelay.conformance import adapter as reference

class Adapter:
    def __getattr__(self, name):
        found = getattr(reference, name)
        if name != "convert_response":
            return found

        def convert(payload, *arguments, **options):
            if "cost" in str(payload):
                raise KeyError("cost")
            return found(payload, *arguments, **options)

        return convert

adapter = Adapter()
"""


def test_the_report_names_each_cassette_and_the_results_that_break(record, lane, edited, tmp_path):
    record(TWO[0])
    (tmp_path / "brittle.py").write_text(ADAPTER)
    lane.play(edited((b'"usage": {', b'"usage": {"cost|<b>@all": 1, ')))
    outcome = record("--check", f"--report={tmp_path}/drift.md", f"--adapter={tmp_path}/brittle.py:adapter")
    report = (tmp_path / "drift.md").read_text()
    assert outcome.status == 1
    assert r"| 1 | chat: new field \$.usage.cost\|\<b\>\@all (in event usage chunk, response) | 2 |" in report
    assert "- chat/content/single-turn.stream: 1" in report
    broken = re.findall(r"breaks (cassettes/\S+) (\w+):chat (\w+): crashed", outcome.text)
    assert broken == [
        ("cassettes/mock/chat/content/single-turn", client, "response") for client in sorted(FORMATS)
    ]
    assert report.count("response: crashed") == len(FORMATS)


def test_a_wrong_adapter_is_named_before_any_call(record, lane):
    assert record(TWO[0], "--adapter=no_such_module:adapter").status == 2
    assert not lane.attempts
