"""What the site shows, and how it hangs together."""

import posixpath
import re
from urllib.parse import urlsplit

import pytest
from internals import (
    CaseInfo,
    Diagnostic,
    Recording,
    Result,
    SetupError,
    entries,
    http_line,
    links,
    site_files,
)
from msgspec.structs import replace

BUG = "adapters/sample/bugs/request-lost-setting-temperature.html"
TEMPERATURE = "adapters/sample/cases/settings.temperature.html"


def flawless(run, name, **provenance):
    results = [replace(r, verdict="faithful", findings=[], evidence=None) for r in run.results]
    made = replace(run.provenance, **provenance)
    return replace(run, adapter=name, results=results, bugs=[], provenance=made)


def test_every_link_leads_to_a_file_and_an_anchor_of_the_site(run, hostile_run, pages):
    runs = (run, hostile_run, flawless(run, "ours", reference=True))
    files, parsed = site_files(runs), pages(*runs)
    for path, page in parsed.items():
        assert len(page.ids) == len(set(page.ids)), path
        sources = {a["href"] for _, a in page.elements if a.get("rel") == "noreferrer"}
        for link in set(page.links) - sources - {"data:,"}:
            address = urlsplit(link)
            target = posixpath.join(posixpath.dirname(path), address.path) if address.path else path
            assert posixpath.normpath(target) in files, (path, link)
            assert not address.fragment or address.fragment in parsed[posixpath.normpath(target)].ids, link


def test_the_front_page_names_the_worst_bugs_and_every_failure_leads_to_its_bug(run, pages):
    site = pages(run)
    assert BUG in site["index.html"].links
    for result in (result for result in run.results if result.fails):
        page = site[links.case("sample", result.case)]
        assert {f"../{links.bug_file(fault.bug)}" for fault in result.faults} <= set(page.links)


def test_a_bug_shows_its_marked_fact_a_correct_output_its_rule_and_its_command(run, pages):
    example = next(r for r in run.results if r.key == "settings/temperature chat:messages request")
    run.payloads["right"] = '{"temperature": 0.25}'
    example.evidence = replace(example.evidence, expected="right", status=429, headers={"retry-after": "7"})
    run.provenance.setup = ["pip install sample"]
    page = pages(run)[BUG]
    assert ['"temperature"' in line for line in re.findall("<mark>(.*)", page.html)] == [True]
    assert '<ins>+  "temperature": 0.25' in page.html
    assert "HTTP 429" not in page.text  # a request has no status
    assert run.rules["lost.setting.temperature"].evidence.replace("`", "") in page.text
    assert "pip install sample wireproof explain settings/temperature sample.py:adapter" in page.text


def test_every_page_leads_to_how_the_run_was_made_and_to_a_dispute(run, pages):
    for path, page in pages(run).items():
        anchors = {link.partition("#")[2] for link in page.links}
        assert "dispute" in anchors, path
        assert anchors & {"provenance", "runs"}, path


def test_a_page_explains_the_terms_that_it_uses_and_no_others(run, pages):
    text = pages(run)[TEMPERATURE].text
    assert "chat The wire format of OpenAI Chat Completions." in text
    assert "silent Fails: something was lost" in text
    assert "precision" not in text


def test_backticks_become_code(run, pages):
    run.bugs[0] = replace(run.bugs[0], title="It lacks `<b>`")
    run.results[0].diagnostics = [Diagnostic("code", "", "`seed` and `" + "x" * 400 + "`")]
    site = pages(run)
    assert "It lacks <code>&lt;b&gt;</code>" in site["adapters/sample/index.html"].html
    outside_payloads = (re.sub("(?s)<pre.*?</pre>", "", page.html) for page in site.values())
    assert not any("`" in html for html in outside_payloads)


def test_what_is_left_out_is_listed_with_its_reason(run, pages):
    declined = Result(
        "content/single-turn", "chat", "messages", "error", "unsupported", [], reason="No errors."
    )
    site = pages(replace(run, results=[*run.results, declined]))
    assert "No errors. 1 result content/single-turn" in site["adapters/sample/chat-messages.html"].text


def test_a_link_to_a_failure_outlives_its_fix(run, pages):
    assert "chat-messages-request" in pages(flawless(run, "sample"))[TEMPERATURE].ids


def test_a_bug_without_payloads_still_has_its_finding_and_command(run, pages):
    bare = replace(run, results=[replace(r, evidence=None) for r in run.results], payloads={})
    text = pages(bare)[BUG].text
    assert all(words in text for words in ("is missing from the output", "no payloads", "wireproof explain"))


def test_the_contract_has_its_own_table_only_where_it_is_offered(run, pages):
    def adapter_page(verdict):
        result = Result("contract/a", "contract", "gemini", "contract", verdict, [])
        more = replace(run, results=[*run.results, result], cases=run.cases | {"contract/a": CaseInfo("c")})
        return pages(more)["adapters/sample/index.html"]

    offered, absent = adapter_page("faithful"), adapter_page("unsupported")
    assert ("contract" in offered.ids, "contract" in absent.ids) == (True, False)
    assert (
        re.search("Score in those .*? hold", offered.text)[0]
        == re.search("Score in those .*? hold", absent.text)[0]
    )


@pytest.mark.parametrize(
    ("reply", "words"), [("recorded", "was recorded from"), ("authored", "not recorded")]
)
def test_a_cassette_says_where_its_reply_comes_from(run, pages, reply, words):
    case = CaseInfo("cassettes", recording=Recording(reply, "server", "1", "model", "2026-01-01"))
    assert words in pages(replace(run, cases=run.cases | {"settings/temperature": case}))[TEMPERATURE].text


def test_a_manifest_and_a_configuration_are_shown(run, pages):
    provenance = replace(run.provenance, manifest=["$.logit_bias"], configuration="port = 4000")
    text = pages(replace(run, provenance=provenance))["adapters/sample/index.html"].text
    assert "$.logit_bias" in text
    assert "port = 4000" in text


def test_a_run_with_no_results_has_a_site(run, pages):
    assert "No pair was scored" in pages(replace(run, results=[], pairs=[], bugs=[]))["index.html"].text


def test_two_versions_of_an_adapter_stand_side_by_side_and_two_of_one_version_are_refused(run):
    later = flawless(run, "sample", adapter_version="2.0")
    assert [entry.name for entry in entries([run, later])] == ["sample 1.0", "sample 2.0"]
    with pytest.raises(SetupError, match="2 results files are of 'sample"):
        entries([run, run])


def test_names_that_look_alike_get_different_safe_files():
    names = [
        "a-b",
        "A-B",
        "a b",
        "a/b",
        "a.b",
        "a_b",
        "a//b",
        "..",
        "",
        "con",
        "Å",
        "Ø",
        "x" * 999,
        "a/" * 999,
    ]
    for address in (links.adapter, links.case_file):
        paths = [address(name) for name in names]
        assert len({path.lower() for path in paths}) == len(names)
        parts = [part for path in paths for part in path.split("/")]
        assert all(re.fullmatch(r"(?!con\b)[a-z0-9][a-z0-9_.-]{0,250}", part) for part in parts)


def test_the_order_of_the_results_files_changes_nothing(run):
    other = flawless(run, "other")
    assert site_files([run, other]) == site_files([other, run])


def test_a_replys_evidence_has_the_status_and_headers_that_the_client_got(run):
    example = next(result for result in run.results if result.evidence)
    evidence = replace(example.evidence, status=429, headers={"retry-after": "7"})
    assert http_line(replace(example, phase="error", evidence=evidence)) == "HTTP 429, retry-after: 7"
