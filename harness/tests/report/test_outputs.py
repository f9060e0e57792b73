"""Markdown, JUnit, differences and compact files."""

from xml.etree import ElementTree

import pytest
from internals import (
    CaseInfo,
    Diagnostic,
    Evidence,
    Finding,
    Result,
    SetupError,
    assess,
    compact,
    junit,
    markdown,
    read_whole_run,
    wording,
    write_run,
)
from msgspec.structs import replace

HOLDS, FAILS = "content/single-turn chat:messages request", "settings/temperature chat:messages request"


def judged(run, key, verdict):
    return replace(run, results=[replace(r, verdict=verdict) if r.key == key else r for r in run.results])


@pytest.fixture
def crowded(run):
    """Ten causes in two pairs, each with ten failures. Those of case 9 have the smallest input."""
    results, payloads = [], {}
    for provider in ("chat", "gemini"):
        for number in range(100):
            key, rule = f"{provider}{number}", f"rule-{number // 10}"
            payloads[key] = "x" * (1000 - number % 10)
            findings = [Finding(rule, "must", "$.a", "words " * 20, verdict="silent", harm="degrades")]
            said = [Diagnostic("code", "$.a", "words " * 20)]
            result = Result(
                f"{rule}/{number % 10}", "chat", provider, "request", "silent", findings, said, 0, 1
            )
            results.append(replace(result, evidence=Evidence(key)))
    cases = {result.case: CaseInfo("f") for result in results}
    return assess(
        replace(run, results=results, payloads=payloads, cases=cases), [("chat", "chat"), ("chat", "gemini")]
    )


def test_markdown_has_the_matrix_the_bugs_and_the_provenance(run):
    text = markdown(run)
    assert "| **chat** | - | discouraged 50% | - |" in text
    assert "| degrades | The temperature in a request is dropped |" in text
    assert f"Run on {run.provenance.date} by wireproof 0.1.0" in text
    assert "Contract" not in text


def test_a_finding_that_only_quotes_its_rule_does_not_read_as_a_fact(run):
    rule = "lost.setting.seed"
    finding = Finding(rule, "must", "$.seed", run.rules[rule].summary, verdict="silent")
    assert wording(run, finding).startswith("Breaks the rule: The source's seed reaches")


def test_markdown_has_a_table_for_the_contract(run):
    result = Result("content/single-turn", "contract", "gemini", "contract", "faithful", [])
    assert "| gemini | 1 of 1 | 100% | 100% |" in markdown(replace(run, results=[*run.results, result]))


def test_junit_skips_what_is_known_or_unsupported_and_keeps_our_errors_apart(run):
    run = judged(run, HOLDS, "harness-error")
    root = ElementTree.fromstring(junit(run, {FAILS: "planned", HOLDS: "no excuse"}))
    unsupported = sum(result.verdict == "unsupported" for result in run.results)
    counts = [int(root.get(name)) for name in ("tests", "failures", "errors", "skipped")]
    assert counts == [len(run.results), sum(r.fails for r in run.results) - 1, 1, unsupported + 1]
    assert root.find(".//skipped[@message='known to be silent: planned']") is not None


def test_of_equal_harms_a_bug_in_a_core_case_comes_first(crowded):
    crowded.cases["rule-7/3"] = CaseInfo("f", "core")
    worst = assess(crowded, []).bugs[0]
    assert (worst.id, worst.example, len(worst.cases)) == (
        "request-rule-7",
        "rule-7/3 chat:gemini request",
        10,
    )


@pytest.mark.parametrize(
    ("key", "verdict", "status", "words"),
    [
        (HOLDS, "faithful", 0, "0 broke, 0 fixed"),
        (HOLDS, "declared", 0, "Changed: 1"),
        (HOLDS, "silent", 1, f"Broke: 1\n  faithful -> silent: 1\n    {HOLDS}\n    $ wireproof explain"),
        (HOLDS, "unsupported", 1, "1 broke"),
        (HOLDS, "harness-error", 2, "Could not be judged: 1"),
        (FAILS, "declared", 0, "0 broke, 1 fixed"),
        (FAILS, "unsupported", 0, "0 broke, 0 fixed"),
        ("content/single-turn chat:gemini request", "crashed", 0, "was not judged before: 1"),
    ],
)
def test_diff(run, version_1, wireproof, tmp_path, key, verdict, status, words):
    done = wireproof("diff", version_1, write_run(judged(run, key, verdict), tmp_path))
    assert (done.exit_code, words in done.output) == (status, True), done.output


def test_diff_counts_what_was_not_run_again_and_refuses_runs_with_nothing_in_common(
    run, version_1, wireproof, tmp_path
):
    done = wireproof("diff", version_1, write_run(replace(run, results=run.results[2:]), tmp_path))
    assert (done.exit_code, done.output) == (0, "0 broke, 0 fixed, 2 not run again\n")
    with pytest.raises(SetupError, match="no result in common"):
        wireproof("diff", version_1, write_run(replace(run, results=[]), tmp_path))


def test_diff_lists_everything_only_on_request(crowded, wireproof, tmp_path):
    held = replace(crowded, results=[replace(r, verdict="faithful") for r in crowded.results])
    files = write_run(held, tmp_path / "a"), write_run(crowded, tmp_path / "b")
    assert "and 100 more" in wireproof("diff", *files).output
    output = wireproof("diff", *files, "--all").output
    assert all(result.key in output for result in crowded.results)


@pytest.mark.parametrize("budget", [0, 100_000, 10**9])
def test_a_compact_file_keeps_every_verdict_cause_and_count(crowded, tmp_path, budget):
    def essence(run):
        return [
            (r.key, r.verdict, r.cause.rule, len(r.diagnostics), r.diagnostics_total) for r in run.results
        ]

    small = read_whole_run(write_run(compact(crowded, budget), tmp_path))
    assert (essence(small), small.pairs) == (essence(crowded), crowded.pairs)
    assert all(small.result(bug.example).evidence for bug in small.bugs)
    assert all(fault.bug for result in small.results for fault in result.faults)


def test_the_budget_goes_to_the_smallest_example_of_each_bug_in_each_pair(crowded, tmp_path):
    small = compact(crowded, 100_000)
    assert write_run(small, tmp_path).stat().st_size < 100_500
    assert {r.key for r in small.results if r.evidence} == {r.key for r in small.results if "/9" in r.case}


def test_a_run_with_unjudged_results_has_no_grade_and_no_score_on_its_badge(run, wireproof, tmp_path):
    """Version 1 wrote grades for such runs."""
    lost = next(result for result in run.results if result.pair == "chat:messages")
    lost.verdict = "harness-error"
    write_run(run, tmp_path)
    wireproof("report", tmp_path, "--out", tmp_path / "site")
    folder = tmp_path / "site/adapters/sample"
    assert "incomplete run" in (folder / "badge.svg").read_text()
    assert "not scored" in (folder / "badges/chat-messages.svg").read_text()
    assert "This run is incomplete" in (folder / "matrix.md").read_text()
