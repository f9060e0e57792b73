"""What the site shows, and how it hangs together."""

import posixpath
import re
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from wireproof.errors import SetupError
from wireproof.report.site import links
from wireproof.report.site.entries import entries, standings
from wireproof.report.site.pages import site_files
from wireproof.results import CaseInfo, Recording, Result

TEMPERATURE = "adapters/sample/cases/settings.temperature.html"


def flawless(run, name, **provenance):
    results = [replace(r, verdict="faithful", findings=[], evidence=None) for r in run.results]
    return replace(run, adapter=name, results=results, provenance=replace(run.provenance, **provenance))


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


def test_a_failure_is_two_clicks_from_the_front_page(run, pages):
    site = pages(run)
    assert "adapters/sample/chat-messages.html" in site["index.html"].links
    failure = "cases/settings.temperature.html#chat-messages-request"
    assert failure in site["adapters/sample/chat-messages.html"].links


def test_a_failure_shows_its_marked_fact_its_rule_and_its_command(run, pages):
    page = pages(run)[TEMPERATURE]
    assert all('"temperature"' in line for line in re.findall("<mark>(.*)", page.html))
    assert page.html.count("<mark>") == 2
    assert run.rules["lost.setting.temperature"].evidence in page.text
    assert "wireproof explain settings/temperature sample.py:adapter --pair chat:messages" in page.text


def test_a_link_to_a_failure_outlives_its_fix(run, pages):
    assert "chat-messages-request" in pages(flawless(run, "sample"))[TEMPERATURE].ids


def test_a_failure_without_payloads_still_has_its_finding_and_command(run, pages):
    bare = replace(run, results=[replace(r, evidence=None) for r in run.results], payloads={})
    text = pages(bare)[TEMPERATURE].text
    assert all(words in text for words in ("is missing from the output", "no payloads", "wireproof explain"))


def test_the_reference_comes_last_and_equals_share_a_rank(run):
    runs = [flawless(run, "a", reference=True), run, flawless(run, "y"), flawless(run, "z")]
    rows = standings(entries(runs), lambda entry: entry.graded)
    assert [(row.entry.name, row.rank) for row in rows] == [("y", 1), ("z", 1), ("sample", 3), ("a", None)]


def test_passing_bytes_on_within_one_format_earns_no_rank(run, pages):
    def made(name, **verdicts):
        results = [Result("settings/temperature", "chat", to, "request", v, []) for to, v in verdicts.items()]
        return replace(run, adapter=name, results=results, bugs=[])

    proxy = made("proxy", chat="faithful", messages="faithful", gemini="silent", responses="silent")
    converter = made("converter", chat="silent", messages="faithful", gemini="silent")
    rows = standings(entries([proxy, converter]), lambda entry: entry.graded)
    assert [row.entry.name for row in rows] == ["converter", "proxy"]
    site = pages(proxy, converter)
    assert re.search(r"1 converter .*? 50% 33\.3% .* 2 proxy .*? 33\.3% 50%", site["index.html"].text)
    assert "Across formats 33.3% 1 of 3" in site["adapters/proxy/index.html"].text
    assert b"Across formats 33.3%." in site_files([proxy])["adapters/proxy/matrix.md"]


def test_a_partial_run_is_not_ranked_against_a_whole_one(run):
    whole = replace(run, provenance=replace(run.provenance, whole=True))
    rows = standings(entries([flawless(run, "easy-cases-only"), whole]), lambda entry: entry.graded)
    assert [(row.entry.name, row.rank) for row in rows] == [("sample", 1), ("easy-cases-only", None)]


def test_a_pair_names_its_reach_and_a_client_its_failures(run, pages):
    site = pages(run)
    assert "setting.seed settings/seed-zero" in site["pairs/chat-messages.html"].text
    assert "media/claude-code-reads-image messages → chat" in site["clients/claude-code.html"].text


def test_the_contract_has_its_own_table_only_where_it_is_offered(run, pages):
    def adapter_page(verdict):
        result = Result("contract/a", "contract", "gemini", "contract", verdict, [])
        more = replace(run, results=[*run.results, result], cases=run.cases | {"contract/a": CaseInfo("c")})
        return pages(more)["adapters/sample/index.html"]

    offered, absent = adapter_page("faithful"), adapter_page("unsupported")
    assert ("contract" in offered.ids, "contract" in absent.ids) == (True, False)
    assert (
        re.search("Score .* results hold", offered.text)[0]
        == re.search("Score .* results hold", absent.text)[0]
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
