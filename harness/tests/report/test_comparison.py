"""Adapters are compared fairly, and to pass a format through earns nothing."""

import pytest
from internals import (
    GRADES,
    CaseInfo,
    Finding,
    Provenance,
    Result,
    Run,
    assess,
    comparisons,
    entries,
    scoring,
    site_files,
)

VERDICTS = {"+": "faithful", "-": "silent", " ": "unsupported"}


def made(name, driver="python", *, whole=True, reference=False, **providers):
    """A Responses client's run. Each character of a provider's string is the verdict on one case."""
    fault = Finding("lost.text", "must", "$", "", verdict="silent", harm="corrupts")
    results = [
        Result(f"case/{number}", "responses", provider, "request", VERDICTS[sign], [fault] * (sign == "-"))
        for provider, signs in providers.items()
        for number, sign in enumerate(signs)
    ]
    cases = {result.case: CaseInfo("f", "core", tags=["codex"]) for result in results}
    provenance = Provenance("1", "today", driver, name, reference=reference, whole=whole)
    run = Run(adapter=name, provenance=provenance, pairs=[], results=results, cases=cases)
    return assess(run, [("responses", provider) for provider in providers])


def ranks(*runs, provider="chat"):
    groups = comparisons(entries(runs), "responses", provider)
    return {group.kind: [(row.entry.name, row.rank) for row in group.standings] for group in groups}


def test_declining_the_hard_cases_earns_no_rank():
    picky, willing = made("picky", chat="+++-    "), made("willing", chat="++++----")
    assert picky.pairs[0].score > willing.pairs[0].score
    assert ranks(picky, willing) == {"library": [("willing", 1), ("picky", 2)]}


def test_gateways_and_libraries_are_ranked_apart_and_equals_share_a_rank():
    runs = [made("a", chat="+-"), made("b", "process", chat="-+"), made("c", chat="--")]
    runs += [made("proxy", "gateway", chat="++"), made("ours", reference=True, chat="++")]
    assert ranks(*runs) == {"gateway": [("proxy", None)], "library": [("a", 1), ("b", 1), ("c", 3)]}


def test_a_partial_run_is_not_ranked_against_whole_ones():
    runs = [made("easy", whole=False, chat="+"), made("a", chat="+--"), made("b", chat="-++")]
    assert ranks(*runs) == {"library": [("b", 1), ("a", 2), ("easy", None)]}


def test_nobody_is_ranked_for_passing_a_format_through():
    runs = [made("a", responses="+-"), made("b", responses="++")]
    assert ranks(*runs, provider="responses") == {"library": [("a", None), ("b", None)]}


@pytest.mark.parametrize("file", ["badge.svg", "matrix.svg", "matrix.md", "index.html"])
def test_a_headline_counts_only_what_is_translated(file):
    text = site_files([made("proxy", responses="++++", chat="+---")])[f"adapters/proxy/{file}"].decode()
    assert "25%" in text
    assert "62.5%" not in text


def test_passing_a_clients_format_through_is_no_support_for_it(pages):
    proxy = made("proxy", "gateway", responses="++++")
    site = site_files([proxy])
    assert b"no translation scored" in site["adapters/proxy/badge.svg"]
    assert b"not counted" in site["adapters/proxy/badges/responses-responses.svg"]
    text = pages(proxy, made("converter", chat="+++-"))["clients/codex.html"].text
    assert "converter 3 of 4" in text
    assert "proxy" not in text


def test_generated_cases_do_not_lower_a_pairs_reach():
    run = made("a", chat="++++")
    for result in run.results[1:]:
        result.unsayable = ["setting.seed"]
    run.cases |= dict.fromkeys(["case/2", "case/3"], CaseInfo("f", tags=["generated"]))
    assert assess(run, [("responses", "chat")]).pairs[0].reach == 0.5


def test_a_score_is_rounded_one_way(pages):
    site = pages(made("a", chat="+" * 19 + "-" * 5))  # 79.17%
    for path in ("index.html", "adapters/a/index.html", "adapters/a/responses-chat.html"):
        assert ("79.1%" in site[path].text, "79.2%" in site[path].text) == (True, False)


def test_the_grades_are_explained_with_the_thresholds_that_decide_them():
    assert f"{scoring.GOOD_SCORE:.0%}" in GRADES["good"]
    assert f"{scoring.FAIR_CORE_SHARE:.0%}" in GRADES["fair"]
