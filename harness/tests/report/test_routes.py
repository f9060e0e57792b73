"""The pair's own matrix, from a real run of the reference."""

import pytest
from internals import Feature, compact, open_run, overview, routes, shown_routes, without_repeats
from msgspec.structs import replace
from typer.testing import CliRunner

from wireproof.cli import app

PAIR = ("responses", "messages")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    out = tmp_path_factory.mktemp("run")
    done = CliRunner().invoke(app, ["run", "--pair", ":".join(PAIR), "--jobs", "1", "--out", str(out)])
    return open_run(out), done.output


@pytest.mark.parametrize(
    ("side", "name", "label", "code"),
    [
        ("request", "A prefill", "sometimes lost", "trailing_assistant_omitted"),
        ("request", "A file id of the client's provider", "lost", "file_reference_omitted"),
        ("request", "Verbosity", "lost", "setting_omitted"),
        ("request", "A tool call without its result", "adapted", "tool_result_supplied"),
        ("request", "The system prompt", "kept", None),
        ("reply", "A paused turn", "adapted", "stop_state_changed"),
        ("reply", "Text", "kept", None),
    ],
)
def test_a_feature_is_named_in_ordinary_words_with_its_fate_and_code(played, side, name, label, code):
    [row] = (row for row in routes(played[0])[PAIR].rows[side] if row.name == name)
    assert (row.label, row.changes[0].code if row.changes else None) == (label, code)


def test_the_terminal_the_markdown_and_the_site_each_say_what_is_lost(played, pages):
    run, terminal = played
    site = pages(run)
    for text in (
        terminal,
        overview([run])["pairs/responses-messages.md"],
        site["pairs/responses-messages.html"].text,
    ):
        assert all(
            words in text for words in ("A prefill", "trailing_assistant_omitted", "Anthropic Messages")
        )
    assert "good 100%" not in terminal
    assert "A file id of the client's provider" in site["index.html"].text


def test_a_published_file_gives_the_same_matrix(played):
    run = played[0]
    small = compact(without_repeats(run))
    assert routes(small) == routes(run)
    assert sum(len(r.features) for r in small.results) < sum(len(r.features) for r in run.results) / 5


def test_only_the_reference_speaks_for_a_pair_and_its_failures_are_not_hidden(played):
    run = played[0]
    assert routes(replace(run, provenance=replace(run.provenance, reference=False))) == {}
    assert shown_routes(replace(run, results=[replace(r, verdict="silent") for r in run.results])) == {}


def test_the_words_of_a_feature_stay_text(played, pages, hostile):
    result = replace(played[0].results[0], features=[Feature(hostile, "lost", hostile, hostile)])
    run = replace(played[0], results=[replace(result, case="content/single-turn")])
    page = pages(run)["pairs/responses-messages.html"]
    assert "<script>document.title" in page.text
    assert "<script>" not in page.html + overview([run])["pairs/responses-messages.md"].replace("\\<", "")


def test_geminis_dummy_signature_is_no_loss(wireproof, tmp_path):
    wireproof(
        "run", "--case", "tools/call-and-result", "--pair", "gemini:chat", "--jobs", 1, "--out", tmp_path
    )
    [route] = routes(open_run(tmp_path)).values()
    assert (route.reach, route.losses) == (1, 0)
