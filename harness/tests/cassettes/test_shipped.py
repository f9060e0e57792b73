"""The cassettes in the repository."""

import socket
import subprocess
import sys
from collections import Counter
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
import vcr
from internals import bundled, cassette_cases, read, read_server, reply_phase, server_folders, standings

ROOT = bundled("cassettes")
LOCAL = ("llama.cpp", "ollama")


@pytest.fixture(scope="module")
def shipped():
    return {folder.name: read_server(folder) for folder in server_folders(ROOT)}


def test_vcrpy_replays_every_cassette_with_the_network_blocked(shipped, monkeypatch):
    for name in ("socket", "getaddrinfo"):
        monkeypatch.setattr(socket, name, lambda *_, **__: pytest.fail("the network was used"))
    replayer = vcr.VCR(record_mode="none", match_on=["method", "uri", "raw_body"])
    for server, cassettes in shipped.items():
        for cassette in cassettes:
            with replayer.use_cassette(str(ROOT / server / f"{cassette.name}.yaml")) as tape:
                for call in cassette.interactions:
                    request = Request(call.url, call.request.encode(), call.request_headers)
                    try:
                        response = build_opener(ProxyHandler({})).open(request)
                    except HTTPError as error:
                        response = error
                    assert (response.status, response.read().decode()) == (call.status, call.reply)
                assert tape.all_played


def test_both_real_servers_are_recorded_in_every_mode(shipped):
    seen = Counter()
    for server in LOCAL:
        for exchange in (exchange for cassette in shipped[server] for exchange in cassette.exchanges):
            reply = read(exchange.reply, format=exchange.format, phase=reply_phase(exchange))
            if exchange.status == 200:
                seen[server, exchange.format, exchange.stream, bool(reply.of("tool.call"))] += 1
    assert len(seen) == 2 * 3 * 2 * 2
    assert seen.total() >= 60


def test_a_case_says_where_it_comes_from_and_is_graded_only_if_valid():
    cases = cassette_cases()
    for case in cases:
        assert case.id.startswith(f"cassettes/{case.recording.server}/")
        assert (case.recording.reply == "recorded") == (case.recording.server in LOCAL)
        assert (case.feature, case.graded) == (("dialects", False) if case.departs else ("cassettes", True))
        assert not ("/invalid/" in case.id and case.request)
    authored = {format for case in cases if case.recording.reply == "authored" for format in case.models}
    assert authored == {"gemini", "interactions"}
    second_turn = "cassettes/llama.cpp/messages/tools/choice-named.stream~2"
    assert [(case.id, case.departs) for case in cassette_cases([second_turn])] == [
        (second_turn, ["messages.schema"])
    ]


def test_the_known_departures_of_llama_cpp_are_found(shipped):
    found = {(s.format, d.rule, d.detail) for s in standings(shipped["llama.cpp"]) for d in s.departures}
    assert found >= {
        ("chat", "chat.schema.extra-field", "$.timings"),
        ("chat", "server.tool-choice-ignored", "named"),
        ("responses", "responses.schema.expected-field", "$[].sequence_number"),
        ("responses", "responses.schema", "$[].output_index"),
        ("responses", "responses.schema", "$[].content_index"),
        ("responses", "server.truncation-hidden", "a reply cut at the limit reads as completed"),
        ("messages", "messages.stream.block-overlap", "$[]"),
        ("messages", "messages.schema", "$[].content_block.input"),
    }


def test_a_server_that_keeps_to_the_formats_has_no_departure(shipped):
    assert [dict(standing.departures) for standing in standings(shipped["stand-in"])] == [{}, {}]


def test_the_table_in_the_docs_is_the_commands(wireproof):
    page = (ROOT.parent / "docs" / "cassettes.md").read_text()
    rows = [words for line in wireproof("servers").text.splitlines() if len(words := line.split()) == 4]
    assert len(rows) == 8
    assert [row for row in rows if f"| {' | '.join(row)} |" not in page] == []


def test_replaying_imports_no_http_library():
    code = "import sys, wireproof.cassettes as c; c.cassette_cases(['*/ollama/chat/content/*']); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"vcr", "aiohttp"} & set(modules.split())
