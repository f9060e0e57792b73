from pathlib import Path

import pytest

from wireproof.errors import SetupError
from wireproof.results import CaseInfo, Provenance, Result, Run
from wireproof.runner.baseline import Baseline, Group, read_baseline, standing, updated, write_baseline

KEY = "{} chat:messages request".format


def run_of(**verdicts):
    results = [Result(case, "chat", "messages", "request", verdict, []) for case, verdict in verdicts.items()]
    cases = dict.fromkeys(verdicts, CaseInfo("own"))
    return Run(adapter="a", provenance=Provenance("", "", "", ""), pairs=[], results=results, cases=cases)


def known(*cases, seen="ab"):
    return Baseline(known=[Group("By design", [KEY(case) for case in cases])], cases=list(seen))


def test_a_new_failure_counts_but_not_in_a_case_that_is_newer_than_the_baseline():
    found = standing(run_of(a="silent", b="invalid", c="crashed"), known("a"), whole=True)
    assert [[result.case for result in group] for group in (found.known, found.new, found.newer_cases)] == [
        ["a"],
        ["b"],
        ["c"],
    ]
    assert not found.matches
    assert standing(run_of(a="silent", b="faithful", c="crashed"), known("a"), whole=True).matches


def test_an_entry_that_was_not_played_is_stale_only_in_a_whole_run():
    run = run_of(a="faithful")
    assert standing(run, known("b"), whole=False).stale == []
    assert standing(run, known("b"), whole=True).stale == [KEY("b")]


def test_an_update_keeps_reasons_and_what_a_partial_run_did_not_play(tmp_path):
    baseline = known("a", "b", "d")
    baseline.known[0].reason = reason = 'It says "no" \\ 😀\nand more'
    write_baseline(
        updated(run_of(a="silent", c="silent", d="declared"), baseline, whole=False), tmp_path / "b.toml"
    )
    assert read_baseline(tmp_path / "b.toml").reasons() == {
        KEY("a"): reason,
        KEY("b"): reason,
        KEY("c"): "Not looked into yet: silent, no rule",
    }


def test_a_baseline_of_version_1_opens():
    baseline = read_baseline(Path(__file__).with_name("baseline-v1.toml"))
    assert baseline.reasons() == {KEY("settings/seed"): "Anthropic has no seed"}
    assert baseline.cases == ["settings/seed"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[known]]\nentries = []", "missing required field `reason`"),
        ('[[known]]\nreason = " "\nentries = ["a chat:chat request"]', "has no reason"),
        ('[[known]]\nreason = "r"\nentries = ["a"]', "is not CASE CLIENT:PROVIDER PHASE"),
        ("version = 2", r"\$\.version"),
        ("version = ", "line 1|end of document"),
    ],
)
def test_a_mistake_in_a_baseline_is_named(tmp_path, text, cause):
    (tmp_path / "b.toml").write_text(text)
    with pytest.raises(SetupError, match=cause):
        read_baseline(tmp_path / "b.toml")
