"""Flaws that only a variation shows: how they are named, scored and kept in a baseline."""

import pytest
from internals import Baseline, Task, add_expected, baseline_file, bundles, read_baseline, standing, updated

from .editing import drop, having, values
from .playing import cases, play
from .wrapping import Edit, Wrapper

CALLS, STREAM = "tools/reply-parallel-calls varied", ("messages", "chat", "stream")


def needs_an_index(events):
    for delta in having(values(events, "delta"), "tool_calls"):
        delta["tool_calls"] = [call for call in delta["tool_calls"] or () if "index" in call]


def reads_one_call_of_a_delta(events):
    for delta in having(values(events, "delta"), "tool_calls"):
        delta["tool_calls"] = (delta["tool_calls"] or [])[:1]


def forgets_usage(events):
    drop(events, "usage")


def run_with(*changes, chosen=(CALLS,)):
    adapter = Wrapper(*(Edit("before", "stream", change) for change in changes))
    return play(adapter, {case: [STREAM] for case in chosen})


def variations_in(run):
    return {(fault.variation, fault.extended) for result in run.results for fault in result.faults}


def test_a_failure_names_the_one_variation_that_shows_it():
    assert run_with(needs_an_index, chosen=["tools/reply-parallel-calls"]).results[0].holds
    [result] = run_with(needs_an_index).results
    assert result.evidence.step in (
        "variation: fragments-without-index",
        "variation: one-delta-without-index",
    )


def test_a_fault_that_takes_two_variations_names_both():
    chosen = {"instructions/system-prompt varied": [("chat", "messages", "request")]}
    case = cases()["instructions/system-prompt varied"]
    [other] = [
        b for b in bundles(case, "chat", "request") if any(v.name == "other-instruction-role" for v in b)
    ]
    settings = next(v.name for v in other if "settings" in v.touches)

    def breaks(body):
        if body.keys() & {"n", "stop"} and body["messages"][0]["role"] == "developer":
            raise ValueError

    [result] = play(Wrapper(Edit("before", "request", breaks)), chosen).results
    assert result.evidence.step == f"variation: other-instruction-role + {settings}"


def test_only_a_variation_that_the_format_allows_makes_a_core_failure():
    [extended], [core] = run_with(needs_an_index).pairs, run_with(reads_one_call_of_a_delta).pairs
    assert (extended.all.held, extended.core.held) == (0, 1)
    assert (extended.score, core.score) == (0.9, 0)
    assert (core.all.held, core.core.held) == (0, 0)


def test_a_habit_is_not_repeated_under_variations_and_hides_none():
    assert variations_in(run_with(forgets_usage)) == {(None, False)}
    assert variations_in(run_with(forgets_usage, needs_an_index)) == {(None, False)} | variations_in(
        run_with(needs_an_index)
    )


def test_the_example_has_the_output_of_the_reference_on_the_same_varied_input():
    run = run_with(needs_an_index)
    [result], case = run.results, cases()[CALLS]
    add_expected(run, [(result, None)], {case.id: Task(case, [STREAM])})
    assert "tool_use" in run.payloads[result.evidence.expected]
    assert '"type":"tool_use"' not in run.payloads[result.evidence.output]


def test_a_baseline_lists_a_variations_finding_once_for_all_cases(tmp_path):
    run = run_with(needs_an_index, chosen=[CALLS, "tools/reply-text-then-call varied"])
    (tmp_path / "b.toml").write_bytes(baseline_file(updated(run, Baseline(), whole=True)))
    baseline = read_baseline(tmp_path / "b.toml")
    assert list(baseline.known) == ["* messages:chat stream"]
    assert standing(run, baseline, whole=True).matches
    assert standing(run_with(), baseline, whole=True).stale
    assert standing(run_with(needs_an_index, reads_one_call_of_a_delta), baseline, whole=False).new


@pytest.mark.parametrize("finding", ["", "silent lost.tool.call $[1]"])
def test_a_baseline_that_names_a_replaced_case_still_matches_and_hands_its_reason_on(finding):
    run = run_with(reads_one_call_of_a_delta)
    known = {"streaming/two-calls-in-one-chunk messages:chat stream": {finding: "Rare"}}
    old = Baseline(known, {"streaming/two-calls-in-one-chunk", *run.cases})
    assert standing(run, old, whole=True).matches
    assert "Rare" in updated(run, old, whole=True).known["* messages:chat stream"].values()
