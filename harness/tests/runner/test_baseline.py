from pathlib import Path

import pytest
from internals import (
    Baseline,
    CaseInfo,
    Finding,
    Provenance,
    Result,
    Run,
    SetupError,
    baseline_file,
    read_baseline,
    standing,
    updated,
)

KEY = "{} chat:messages request".format
SEED = "silent lost.setting.seed $.seed"
THINKING = ("--case", "reasoning/*", "--pair", "chat:messages", "--phase", "request")
DROPS_EFFORT = 'thinks = body.pop("reasoning_effort", None)'
REPLACES_ALL = DROPS_EFFORT + '\nif thinks: body["messages"] = [{"role": "user", "content": "x"}]'


def run_of(**verdicts):
    results = [
        Result(
            case,
            "chat",
            "messages",
            "request",
            v,
            [Finding("lost.setting.seed", "must", "$.seed", "", verdict=v)],
        )
        for case, v in verdicts.items()
    ]
    cases = dict.fromkeys(verdicts, CaseInfo("own"))
    return Run(adapter="a", provenance=Provenance("", "", "", ""), pairs=[], results=results, cases=cases)


def known(*cases, reason="By design", finding=SEED):
    return Baseline({KEY(case): {finding: reason} for case in cases}, {"a", "b"})


def test_a_new_failure_counts_but_not_in_a_case_that_is_newer_than_the_baseline():
    found = standing(run_of(a="silent", b="invalid", c="crashed"), known("a"), whole=True)
    assert found.known == {KEY("a"): "By design"}
    assert [[result.case for result in group] for group in (found.new, found.newer_cases)] == [["b"], ["c"]]
    assert not found.matches
    assert standing(run_of(a="silent", b="faithful", c="crashed"), known("a"), whole=True).matches


def test_an_entry_that_was_not_played_is_stale_only_in_a_whole_run():
    run = run_of(a="faithful")
    assert standing(run, known("b"), whole=False).stale == []
    assert standing(run, known("b"), whole=True).stale == [(KEY("b"), SEED)]


def test_an_update_keeps_reasons_and_what_a_partial_run_did_not_play(tmp_path):
    reason = 'It says "no" \\ 😀\nand more'
    after = updated(run_of(a="silent", c="silent", d="declared"), known(*"abd", reason=reason), whole=False)
    (tmp_path / "b.toml").write_bytes(baseline_file(after))
    assert read_baseline(tmp_path / "b.toml").known == {
        KEY("a"): {SEED: reason},
        KEY("b"): {SEED: reason},
        KEY("c"): {SEED: "Not looked into yet: lost.setting.seed"},
    }


def test_a_baseline_of_version_1_opens():
    baseline = read_baseline(Path(__file__).with_name("baseline-v1.toml"))
    assert baseline == Baseline({KEY("settings/seed"): {"": "Anthropic has no seed"}}, {"settings/seed"})


def test_an_entry_without_a_finding_covers_its_result_until_an_update_names_them():
    run, old = run_of(a="silent"), known("a", finding="")
    assert standing(run, old, whole=True).matches
    assert standing(run, old, whole=True).unpinned == 1
    assert updated(run, old, whole=True).known == known("a").known


def test_a_known_failure_hides_no_new_fault_in_the_same_result(wireproof, flawed, tmp_path):
    gate = ("--baseline", "known.toml")
    wireproof("run", flawed(DROPS_EFFORT), *THINKING, *gate, "--update-baseline", "--out", "old")
    assert max(map(len, (tmp_path / "known.toml").read_text().splitlines())) < 200

    same = wireproof("run", flawed(DROPS_EFFORT), *THINKING, *gate)
    assert (same.returncode, "lost.reasoning" in same.stdout) == (0, False)

    worse = wireproof("run", flawed(REPLACES_ALL), *THINKING, *gate, "--out", "new")
    assert worse.returncode == 1
    assert '"x"' in worse.stdout.partition("New failures")[2]
    assert "<failure" in (tmp_path / "new/junit.xml").read_text()
    assert wireproof("diff", "old", "new").returncode == 1
    assert wireproof("diff", "new", "old").returncode == 0


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('body["temperature"] = 0.5', 'body["temperature"] = 0.9'),
        ('raise KeyError("a")', "raise ZeroDivisionError"),
    ],
)
def test_another_fault_at_the_same_place_is_news(wireproof, flawed, before, after):
    one = ("--case", "settings/temperature-zero", "--pair", "chat:gemini", "--baseline", "known.toml")
    assert wireproof("run", flawed(before), *one, "--update-baseline").returncode == 0
    assert wireproof("run", flawed(after), *one).returncode == 1


def test_pytest_fails_a_known_failure_that_has_a_new_fault(wireproof, flawed, pytester, tmp_path):
    wireproof("run", flawed(DROPS_EFFORT), *THINKING, "--baseline", "known.toml", "--update-baseline")
    flawed(REPLACES_ALL)
    pytester.makepyfile(f"""
        from wireproof.pytest_plugin import conformance
        test_it = conformance(
            {str(tmp_path / "flawed.py")!r}, cases="reasoning/*", pairs="chat:messages",
            baseline={str(tmp_path / "known.toml")!r},
        )
    """)
    outcomes = pytester.runpytest_subprocess("-k", "request").parseoutcomes()
    assert (outcomes["failed"] > 0, outcomes.get("xfailed")) == (True, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[known]]\nentries = []", "missing required field `reason`"),
        ('[[known]]\nreason = " "\nentries = ["a chat:chat request"]', "has no reason"),
        ('[[known]]\nreason = "r"\nentries = ["a"]', "is not CASE CLIENT:PROVIDER PHASE"),
        ("version = 3", r"\$\.version"),
        ("version = ", "line 1|end of document"),
    ],
)
def test_a_mistake_in_a_baseline_is_named(tmp_path, text, cause):
    (tmp_path / "b.toml").write_text(text)
    with pytest.raises(SetupError, match=cause):
        read_baseline(tmp_path / "b.toml")
