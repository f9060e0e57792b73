"""Converse through each driver, report and kind of recording; and adapters that know nothing of it."""

import json
from base64 import b64encode
from collections import Counter

import pytest
from internals import FORMATS, Reply, read, read_recordings
from typer.testing import CliRunner

from wireproof import compare
from wireproof.cli import app

FRAMING = FORMATS["converse"].framing
ECHO = """
import json

class Stream:
    def feed(self, piece): return piece{damage}
    def finish(self): return b""

class adapter:
    {pairs}
    def convert_request(self, payload): return payload
    def convert_response(self, payload): return payload
    def open_stream(self): return Stream()
"""
# It sends each call on to the stand-in as it came, and gives back the answer.
RELAY = """
import sys
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        upstream = HTTPConnection(sys.argv[2].removeprefix("http://"))
        upstream.request("POST", self.path, self.rfile.read(int(self.headers["content-length"])), dict(self.headers))
        answer = upstream.getresponse()
        self.send_response(answer.status)
        for name in filter(answer.getheader, ("content-type", "retry-after", "x-amzn-errortype")):
            self.send_header(name, answer.getheader(name))
        self.end_headers()
        self.wfile.write(answer.read())

HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""
TEXT = ("--case", "content/reply-text")


@pytest.fixture(autouse=True)
def _in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def wireproof(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.fixture
def run(tmp_path):
    def run(adapter, *arguments, pairs='pairs = ["converse:converse"]', damage=""):
        (tmp_path / "echo.py").write_text(ECHO.format(pairs=pairs, damage=damage))
        (tmp_path / "relay.py").write_text(RELAY)
        (tmp_path / "process.toml").write_text(
            f'{pairs}\n[process]\ncommand = ["{{python}}", "-m", "wireproof.drivers.bridge", "echo.py"]'
        )
        (tmp_path / "gateway.toml").write_text(
            f'{pairs}\n[gateway]\ncommand = ["{{python}}", "-S", "relay.py", "{{port}}", "{{provider}}"]\n'
            'model = "{model}"\nkey = "sk-wireproof-provider"'
        )
        wireproof("run", adapter, "--out", "out", "--jobs", "1", *arguments)
        return json.loads((tmp_path / "out" / "results.json").read_text())

    return run


@pytest.mark.parametrize("adapter", ["echo.py", "process.toml", "gateway.toml"])
def test_an_adapter_that_passes_converse_on_holds(run, adapter):
    cases = [*TEXT, "--case", "errors/throttled-in-stream", "--case", "tools/round-trip-call"]
    cases += ["--case", "errors/rate-limited", "--case", "*/count-tokens*"] * (adapter == "gateway.toml")
    results = run(adapter, "--pair", "converse:converse", *cases)["results"]
    assert {each["verdict"] for each in results} == {"faithful"}
    assert {"request", "response", "stream"} & {each["phase"] for each in results} >= {"response", "stream"}


def test_reports_show_a_damaged_stream_as_events(run, tmp_path):
    found = run("echo.py", "--pair", "converse:converse", *TEXT, damage='.replace(b"end_turn", b"end_tarn")')
    [failed] = [each for each in found["results"] if each["verdict"] == "invalid"]
    assert 'data: {"messageStart"' in found["payloads"][failed["evidence"]["source"]]
    assert "does not match its checksum" in found["payloads"][failed["evidence"]["output"]]
    wireproof("report", "out", "--out", "site")
    pages = "".join(page.read_text() for page in (tmp_path / "site").rglob("*.html"))
    explained = wireproof("explain", "content/reply-text", "echo.py", "--pair", "converse:converse").output
    for shown in (pages, explained):
        assert "contentBlockDelta" in shown
        assert "\x00" not in shown


@pytest.mark.parametrize("pairs", ["", 'pairs = ["*:*"]'])
@pytest.mark.parametrize("adapter", ["echo.py", "process.toml"])
def test_an_adapter_that_does_not_name_converse_is_never_given_it(run, adapter, pairs):
    found = run(adapter, "--case", "content/single-turn", "--case", "contract/roles/*", pairs=pairs)
    assert len(found["pairs"]) == 25
    assert not [each for each in found["results"] if "converse" in (each["client"], each["provider"])]


def test_a_gateway_that_names_no_pairs_is_given_five_formats(run):
    found = run("gateway.toml", "--case", "content/single-turn", "--pair", "chat:chat,converse:*", pairs="")
    assert [(each["client"], each["provider"]) for each in found["results"]] == [("chat", "chat")]


@pytest.mark.parametrize(
    ("named", "count"),
    [('["*:converse"]', 5), ('["converse:*"]', 6), ('["*:*", "*:converse", "converse:*"]', 11)],
)
def test_a_star_beside_the_name_offers_converse(run, named, count):
    found = run("echo.py", "--case", "content/single-turn", pairs=f"pairs = {named}")
    assert sum("converse" in (each["client"], each["provider"]) for each in found["results"]) == count


def test_an_error_needs_its_type_in_a_header():
    error = {"error": {"message": "Slow down.", "type": "requests", "param": None, "code": None}}
    route = {"source": "chat", "target": "converse", "phase": "error", "status": 429, "output_status": 429}
    typed = {"X-Amzn-ErrorType": "ThrottlingException"}
    assert compare(error, {"message": "Slow down."}, **route, output_headers=typed).holds
    bare = compare(error, {"message": "Slow down."}, **route, output_headers={})
    assert [(each.rule, each.harm) for each in bare.findings if each.level == "must"] == [
        ("converse.error-type", "degrades")
    ]


def recordings(*paths):
    unreadable = []
    found = list(read_recordings(paths, Counter(), unreadable))
    assert unreadable == []
    return found


def test_a_traffic_line_holds_its_stream_in_base64(tmp_path):
    events = [{"messageStart": {"role": "assistant"}}]
    url = "https://bedrock-runtime.eu-west-1.amazonaws.com/model/eu.amazon.nova-lite-v1%3A0/converse-stream"
    line = {
        "url": url,
        "request": {"messages": []},
        "eventstream": b64encode(FRAMING.encode(events)).decode(),
    }
    (tmp_path / "calls.jsonl").write_text(json.dumps(line))
    [found] = recordings(tmp_path / "calls.jsonl")
    assert (found.format, found.model, found.stream) == ("converse", "eu.amazon.nova-lite-v1:0", True)
    assert FRAMING.data(found.reply) == events


def test_a_real_vcrpy_cassette_is_played(run, traffic_dir):
    cassette = traffic_dir / "vcr-samples" / "langchain-bedrock.yaml.gz"
    results = run("echo.py", "--pair", "converse:converse", "--traffic", str(cassette))["results"]
    assert {each["verdict"] for each in results} == {"faithful"}


@pytest.mark.parametrize(
    "environment",
    [
        {"AWS_BEARER_TOKEN_BEDROCK": "AKIDSTANDIN"},
        {"AWS_ACCESS_KEY_ID": "AKIDSTANDIN", "AWS_SECRET_ACCESS_KEY": "dummy-secret-value"},
    ],
    ids=["key", "signature"],
)
def test_a_recorded_stream_is_stored_without_secrets_and_replayed(
    run, lane, monkeypatch, tmp_path, environment
):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    arn = "arn:aws:bedrock:us-east-1:123456789012:guardrail/abc"
    events = [
        {"messageStart": {"role": "assistant"}},
        {"contentBlockDelta": {"contentBlockIndex": 0, "delta": {"text": f"AKIDSTANDIN at {arn}"}}},
        {"contentBlockStop": {"contentBlockIndex": 0}},
        {"messageStop": {"stopReason": "end_turn"}},
        {
            "metadata": {
                "usage": {"inputTokens": 3, "outputTokens": 2, "totalTokens": 5},
                "metrics": {"latencyMs": 9},
            }
        },
    ]
    stream = Reply.stream(FRAMING.pieces(events, "events"), FRAMING.content_type("events"))
    lane.play(lambda attempt: stream if attempt.stream else None)
    recorded = wireproof("record", "bedrock", f"--base-url={lane.url}", "--case", "content/single-turn")
    assert recorded.exit_code == 0, recorded.output
    [stored] = recordings(tmp_path / "cassettes/bedrock/converse/content/single-turn.stream.yaml")
    said = FRAMING.data(stored.reply)[1]["contentBlockDelta"]["delta"]["text"]
    assert said == "SCRUBBED at arn:aws:bedrock:us-east-1:000000000000:guardrail/abc"
    results = run("echo.py", "--pair", "converse:converse", "--case", "cassettes/bedrock")["results"]
    assert {(each["phase"], each["verdict"]) for each in results} >= {("stream", "faithful")}


def test_a_clients_result_in_the_assistants_turn_is_no_hosted_step():
    def kinds(**more):
        block = {"toolResult": {"toolUseId": "a", "content": [], **more}}
        request = {"messages": [{"role": "assistant", "content": [block]}]}
        return [fact.kind for fact in read(request, format="converse", phase="request").facts]

    assert (kinds(), kinds(type="nova_code_interpreter_result")) == (["tool.result"], ["hosted.step"])
