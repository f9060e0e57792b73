"""A mistake in a Python adapter's set-up is named, and never becomes a grade."""

import asyncio
import json
import sys
from types import SimpleNamespace

import pytest
from internals import ClientRequest, ProviderReply, PythonDriver, Selection, SetupError, load_adapter, run

from wirerelay.conformance import adapter


def driver(**attributes):
    return PythonDriver(SimpleNamespace(**{"convert_request": lambda payload: payload} | attributes))


@pytest.mark.parametrize("pairs", [["chat:*"], "chat:*", {"chat:gemini": "any collection"}])
def test_pairs_are_read_as_in_an_adapter_file(pairs):
    assert driver(pairs=pairs).offers("chat", "gemini")
    assert not driver(pairs=pairs).offers("gemini", "chat")


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"pairs": ["openai:anthropic"]}, "unknown pair 'openai:anthropic': write CLIENT:PROVIDER"),
        ({"pairs": [("chat", "messages")]}, "write CLIENT:PROVIDER"),
        ({"refusal": "ValueError"}, "`refusal` must be an exception class"),
        ({"convert_request": lambda payload, src: payload}, "convert_request: missing .*'src'.*source="),
        ({"open_stream": lambda payload: None}, "open_stream: missing .*'payload'"),
    ],
)
def test_a_mistake_is_named(attributes, cause):
    with pytest.raises(SetupError, match=cause):
        driver(**attributes)


def test_a_configuration_is_kept_as_text_so_that_the_results_can_be_read():
    assert driver(configuration={"strict": True}).identity.configuration == "{'strict': True}"


def test_a_failed_import_is_named_with_its_line(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "absent_library_glue.py").write_text("\nimport absent_library")
    with pytest.raises(SetupError, match=r"named 'absent_library' \(absent_library_glue.py, line 2\)"):
        load_adapter("absent_library_glue.py")
    with pytest.raises(SetupError, match=r"there is no adapter '\./main\.js'"):
        load_adapter("./main.js")


@pytest.mark.parametrize(
    ("convert", "version", "unsupported"),
    [
        (lambda payload: payload, "2023-06-01", False),
        (lambda payload: payload, "2026-10-21", True),
        (lambda payload, api_version: payload, "2026-10-21", False),
    ],
)
def test_an_adapter_is_not_judged_under_a_version_that_it_cannot_be_told(convert, version, unsupported):
    ask = ClientRequest("chat", "messages", "claude-sonnet-4-5", b"{}", False, version)
    reason = asyncio.run(driver(convert_request=convert).exchange(ask)).upstream.unsupported
    assert ("chooses the API version" in (reason or "")) is unsupported


def test_only_a_method_that_names_the_dialect_is_told_it(ask):
    def told(convert_request):
        return asyncio.run(driver(convert_request=convert_request).exchange(ask())).upstream.body

    assert b"dialect" not in told(lambda payload, **route: route)
    assert told(lambda payload, dialect, **route: {"dialect": dialect}) == b'{"dialect":null}'


def test_a_stream_may_decline_what_it_is_fed(ask):
    declining = driver(open_stream=lambda: SimpleNamespace(feed=lambda piece: NotImplemented))
    trace = asyncio.run(declining.exchange(ask(stream=True), lambda _: ProviderReply("stream", [b"["])))
    assert trace.downstream.unsupported


@pytest.mark.parametrize(
    ("case", "harm"), [("malformed/call-without-name", "degrades"), ("settings/temperature", "breaks")]
)
def test_a_crash_breaks_only_a_request_that_could_have_worked(case, harm):
    crashing = driver(convert_request=lambda payload: {}["name"])
    assert [bug.harm for bug in run(crashing, Selection([("chat", "gemini")], [case])).bugs] == [harm]


@pytest.mark.parametrize(
    ("case", "holds"),
    [
        ("malformed/reply-of-another-api", True),
        ("stop-states/no-choices", True),
        ("content/reply-whitespace", False),
    ],
)
def test_a_server_error_is_fair_only_where_the_provider_sent_no_reply(case, holds):
    failing = driver(convert_response=lambda payload: SimpleNamespace(body={"error": {}}, status=502))
    [result] = run(failing, Selection([("chat", "chat")], [case], phases=["response"])).results
    assert result.holds is holds


@pytest.mark.parametrize(
    ("case", "harm"),
    [("malformed/reply-of-another-api", "degrades"), ("content/reply-whitespace", "breaks")],
)
def test_a_crash_breaks_only_a_reply_that_held_an_answer(case, harm):
    crashing = driver(convert_response=lambda payload: {}["choices"])
    assert [
        bug.harm for bug in run(crashing, Selection([("chat", "chat")], [case], phases=["response"])).bugs
    ] == [harm]


def test_to_pass_on_the_fault_of_an_invalid_request_breaks_nothing_that_worked():
    nameless = {"input": [{"type": "function_call", "call_id": "call_1", "arguments": "{}"}]}
    copying = driver(convert_request=lambda payload: nameless)
    [result] = run(copying, Selection([("chat", "responses")], ["malformed/call-without-name"])).results
    assert {fault.harm for fault in result.faults if fault.rule == "responses.schema"} == {"degrades"}


@pytest.mark.parametrize(
    ("case", "harm"), [("malformed/image-without-source", "degrades"), ("media/image-inline", "breaks")]
)
def test_any_broken_rule_breaks_only_a_request_that_could_have_worked(case, harm):
    part = {"inlineData": {"mimeType": "image/png", "data": ""}}
    emptying = driver(convert_request=lambda payload: {"contents": [{"role": "user", "parts": [part]}]})
    [result] = run(emptying, Selection([("chat", "gemini")], [case])).results
    assert {fault.harm for fault in result.faults if fault.rule == "gemini.media-data"} == {harm}
    harms = {fault.rule: fault.harm for fault in result.faults}
    assert (harms["lost.text"], harms.get("changed.media") == "corrupts") == ("corrupts", harm == "breaks")


def test_ids_that_the_client_reused_are_not_held_against_the_adapter():
    def keeping_ids(payload, **route):
        body = json.loads(adapter.convert_request(payload, **route).body)
        ids = [
            call["id"] for turn in json.loads(payload)["messages"] for call in turn.get("tool_calls") or []
        ]
        for kind in ("function_call", "function_call_output"):
            for item, call_id in zip((i for i in body["input"] if i.get("type") == kind), ids, strict=True):
                item["call_id"] = call_id
        return body

    selection = Selection([("chat", "responses")], ["tools/successive-calls"])
    [result] = run(driver(convert_request=keeping_ids), selection).results
    assert result.verdict != "crashed"
    assert "responses.call-id-repeated" not in {fault.rule for fault in result.faults}
