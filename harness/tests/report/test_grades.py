"""Grades follow harm."""

import pytest
from internals import CaseInfo, Finding, Provenance, Result, Run, assess


def graded(harm, *, core=0, extended=0, unavoidable=False, rule="lost.text"):
    """Of 20 core and 80 extended cases, so many have a fault of this harm."""
    fault = Finding(rule, "must", "$.a", "", verdict="silent", harm=harm, unavoidable=unavoidable)
    cases, results = {}, []
    for tier, total, failing in (("core", 20, core), ("extended", 80, extended)):
        for number in range(total):
            cases[name := f"{tier}/{number}"] = CaseInfo("f", tier)
            verdict, findings = ("silent", [fault]) if number < failing else ("faithful", [])
            results.append(Result(name, "chat", "messages", "request", verdict, findings))
    run = Run(adapter="a", provenance=Provenance("", "", "", ""), pairs=[], results=results, cases=cases)
    return assess(run, [("chat", "messages")])


@pytest.mark.parametrize(
    ("harm", "where", "grade", "score"),
    [
        ("cosmetic", {"core": 20, "extended": 80}, "good", 1),
        ("miscounts", {"core": 20, "extended": 80}, "fair", 0.75),
        ("degrades", {"core": 20, "extended": 80}, "fair", 0.5),
        ("degrades", {"core": 1}, "fair", 0.995),
        ("degrades", {"extended": 10}, "good", 0.95),
        ("degrades", {"extended": 11}, "fair", 0.945),
        ("corrupts", {"extended": 1}, "fair", 0.99),
        ("corrupts", {"core": 1, "extended": 9, "unavoidable": True}, "good", 0.99),
        ("breaks", {"core": 3}, "fair", 0.97),
        ("breaks", {"core": 4}, "discouraged", 0.96),
    ],
)
def test_grade_and_score(harm, where, grade, score):
    [pair] = graded(harm, **where).pairs
    assert (pair.grade, pair.score) == (grade, score)


def test_a_bug_says_what_fixing_it_gains():
    [bug] = graded("breaks", core=4, extended=2).bugs
    assert (bug.clears, bug.core_cases, bug.lifts) == (6, 4, {"chat:messages": "good"})
