"""Each variation says what its case says, and reaches every pair."""

import json
import runpy
from functools import cache
from pathlib import Path

import pytest
from internals import (
    FORMATS,
    PHASES,
    Source,
    Variation,
    bundles,
    expansion,
    fold,
    load_cases,
    payload_of,
    table,
)

from wireproof import lint

CASES = {case.id: case for case in load_cases()}
ENTRIES = {
    f"{format} {entry.name}": (format, entry) for format, wire in FORMATS.items() for entry in wire.variations
}
# Only these clients can ask for what these variations need.
ASKED_FOR = {
    "choices-reversed": ("chat", "gemini"),
    "choices-by-turns": ("chat", "gemini"),
    "matched-stop": ("chat", "messages", "gemini", "interactions", "converse"),
    "likeliest-tokens": ("chat", "responses", "gemini"),
}
every_entry = pytest.mark.parametrize(("format", "entry"), ENTRIES.values(), ids=ENTRIES)


@cache
def played(format):
    """Each bundle of the default run, with its case, phase and source."""
    return [
        (bundle, case, phase, Source.of(payload_of(case, format, phase), format, phase))
        for case in CASES.values()
        for phase in PHASES
        for bundle in bundles(case, format, phase)
    ]


def test_names_are_unique_and_each_entry_says_what_and_why():
    assert len(ENTRIES) == sum(len(wire.variations) for wire in FORMATS.values())
    assert all(entry.summary and entry.evidence for _, entry in ENTRIES.values())


@every_entry
def test_alone_it_changes_a_payload_and_no_fact_and_breaks_only_what_it_owns_up_to(format, entry):
    sources = [source for bundle, _, _, source in played(format) if entry in bundle]
    assert any(source.changes((), entry) and source.objection((entry,)) is None for source in sources)


@every_entry
def test_it_reaches_every_pair_and_no_other_of_its_bundle_erases_it(format, entry):
    reached = set()
    for bundle, case, phase, source in played(format):
        if entry in bundle:
            rest = tuple(other for other in bundle if other is not entry)
            if (
                entry.delivery
                or entry.only_streams_anew
                or json.dumps(source.varied(rest)) != json.dumps(source.varied(bundle))
            ):
                reached |= {exchange[:2] for exchange in case.exchanges() if exchange[2] == phase}
    pairs = [(format, other) if entry.stage == "request" else (other, format) for other in FORMATS]
    askers = ASKED_FOR.get(entry.name, FORMATS)
    pairs = [(client, provider) for client, provider in pairs if client in askers]
    assert reached >= set(pairs)


@pytest.mark.parametrize("format", FORMATS)
def test_what_the_format_allows_lints_clean(format):
    for bundle, case, phase, source in played(format):
        if not case.departs and phase != "request" and not any(entry.departs for entry in bundle):
            broken = [f for f in lint(source.varied(bundle), format=format, phase=phase) if f.level == "must"]
            assert not broken, (case.id, phase)


def test_a_bundle_that_changes_a_fact_or_breaks_a_rule_is_not_played():
    source = Source.of(CASES["settings/temperature"].request["chat"], "chat", "request")
    warmer = Variation("warmer", "request", "", "", lambda body: body | {"temperature": 0.123})
    unknown = Variation("unknown", "request", "", "", lambda body: body | {"colour": 1})
    assert source.objection((warmer,)) == "it changes setting.temperature"
    assert source.objection((unknown,)).startswith("it breaks chat.")
    assert source.varied((warmer,)) is source.varied((unknown,)) is None


def test_a_stream_that_was_cut_is_not_streamed_anew_with_an_end():
    case = CASES["streaming/cut-in-text"]
    source = Source.of(payload_of(case, "messages", "stream"), "messages", "stream")
    streams = [json.dumps(source.varied(bundle)) for bundle in source.plan(case.id, every=True)]
    assert streams
    assert not any("message_stop" in stream for stream in streams)


@pytest.mark.parametrize("name", ["id-then-name", "one-delta-without-index", "fragments-without-index"])
def test_the_fold_reads_odd_fragments_as_the_server_meant(name):
    case = CASES["tools/reply-parallel-calls"]
    entry = next(entry for entry in table("chat", "stream") if entry.name == name)
    events = Source.of(case.stream["chat"], "chat", "stream").varied((entry,))
    [folded], [meant] = fold(events, format="chat")["choices"], case.response["chat"]["choices"]
    assert folded["message"]["tool_calls"] == meant["message"]["tool_calls"]


def test_varying_leaves_the_case_as_it_was():
    case = load_cases(globs=["tools/reply-text-then-call"])[0]
    before = json.dumps(case.stream)
    assert all(expansion(case, format, "stream") for format in FORMATS)
    assert json.dumps(case.stream) == before


def test_the_manual_has_the_current_tables():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "document_variations.py"))
    page = tool["PAGE"].read_text(encoding="utf-8")
    assert tool["render"](page) == page, "run harness/tools/document_variations.py"
