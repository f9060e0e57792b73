"""`wireproof record` against the stand-in."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import anthropic
import openai
import pytest
from google import genai

from wireproof.cassettes.probes import CONDUCT, PROBES
from wireproof.cassettes.scenes import plan
from wireproof.cassettes.sending import ATTEMPTS, Budget, Sender
from wireproof.cassettes.servers import HOSTED, Server
from wireproof.cassettes.store import read_server
from wireproof.errors import SetupError
from wireproof.formats.lint import lint
from wireproof.formats.registry import FORMATS
from wireproof.provider import Reply, server
from wireproof.provider.improvise import improvise
from wireproof.provider.improvise.answer import SIGNATURE

ONE = "--case=content/single-turn"
KEY = "planted/key-0123456789"
VERSION = {"anthropic-version": "2023-06-01"}  # each case chooses its own


def test_each_probe_breaks_the_rule_that_it_is_named_for_and_no_other():
    scenes = plan(Server("mock", "", FORMATS), ["invalid", "conduct"])
    assert len(scenes) == sum(map(len, PROBES.values())) + len(CONDUCT) * 2 * len(FORMATS)
    for scene in scenes:
        findings = lint(scene.body, format=scene.format, phase="request", model=scene.model)
        folder, _, rule = scene.id.partition("/")
        expected = {f"{scene.format}.{rule}"} if folder == "invalid" else set()
        assert {finding.rule for finding in findings if finding.level == "must"} == expected, scene.name


def call_with_sdks(url):
    turns = [{"role": "user", "content": "Hi"}]
    with (
        openai.OpenAI(base_url=f"{url}/v1", api_key=KEY) as gpt,
        anthropic.Anthropic(base_url=url, api_key=KEY, default_headers=VERSION) as claude,
        genai.Client(vertexai=False, api_key=KEY, http_options={"base_url": url}) as google,
    ):
        gpt.chat.completions.create(model="m", messages=turns)
        gpt.responses.create(model="m", input="Hi")
        claude.messages.create(model="m", max_tokens=9, messages=turns)
        google.models.generate_content(model="m", contents="Hi")
        list(google.models.generate_content_stream(model="m", contents="Hi"))
        google.interactions.create(model="m", input="Hi")


def test_urls_headers_and_auth_are_the_official_sdks(wireproof, lane, monkeypatch, tmp_path):
    def sent():
        names = (
            "authorization",
            "x-api-key",
            "x-goog-api-key",
            "anthropic-version",
            "api-revision",
            "content-type",
        )
        return {(a.method, a.path, *a.query.items(), *map(a.headers.get, names)) for a in lane.attempts}

    monkeypatch.setattr(server, "_SECRET_FIELDS", ())
    call_with_sdks(lane.url)
    by_sdks = sent()
    lane.play()
    for name, hosted in HOSTED.items():
        monkeypatch.setenv(hosted.key_variables[-1], KEY)
        monkeypatch.setenv(hosted.url_variable, lane.url + "/v1" * (name == "openai"))
    assert wireproof("record", ONE, "--model=m", f"--dir={tmp_path}").status == 0
    assert sorted(sent(), key=str) == sorted(by_sdks, key=str)
    assert len(by_sdks) == 6


def test_the_default_addresses_are_the_official_sdks():
    assert str(openai.OpenAI(api_key=KEY).base_url) == HOSTED["openai"].url + "/v1/"
    assert str(anthropic.Anthropic(api_key=KEY).base_url) == HOSTED["anthropic"].url
    google = genai.Client(vertexai=False, api_key=KEY)
    assert google._api_client._http_options.base_url == HOSTED["gemini"].url + "/"


def test_a_providers_key_goes_to_no_other_server(record, lane, monkeypatch):
    monkeypatch.setattr(server, "_SECRET_FIELDS", ())
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    record(ONE)
    assert {attempt.headers["authorization"] for attempt in lane.attempts} == {"Bearer no-key"}
    lane.play(Reply([b""], 307, headers={"Location": f"{lane.url}/elsewhere"}))
    assert "redirects" in record(ONE, server="openai").text
    assert len(lane.attempts) == 1


def test_a_second_turn_returns_the_servers_own_signature(record, tmp_path):
    record("--format=gemini", "--case=tools/choice-named", "--model=gemini-3.5-flash", "--server-version=1e3")
    for cassette in (cassettes := read_server(tmp_path / "mock")):
        assert SIGNATURE in cassette.interactions[1].request
        assert [exchange.status for exchange in cassette.exchanges] == [200, 200]
        made = cassette.recording
        assert (made.reply, made.server, made.version, made.model) == (
            "recorded",
            "mock",
            "1e3",
            "gemini-3.5-flash",
        )
    assert {cassette.exchanges[0].stream for cassette in cassettes} == {False, True}


@pytest.mark.parametrize("status", [200, 400, 401, 429])
def test_planted_secrets_reach_neither_disk_nor_screen(record, lane, on_disk, monkeypatch, status):
    in_headers = {"openai-organization": "acme-holdings", "set-cookie": "id=cookie-crumbs; Path=/"}
    known = [KEY, "url-token-123", "acme-holdings", "cookie-crumbs", "sk-proj-ab12****cd34"]
    guessed = [
        "org-Ab3dEf6hIj9k",
        "projects/80421137",
        "ann@corp.example",
        "0a1b2c3d-1111-2222-3333-444455556666",
    ]
    said = " ".join(known + guessed * (status != 200))
    body = {"error": {"message": said}} if status != 200 else {"text": said}
    text = json.dumps(body | {"user_id": '{"account": "u-778899"}'}).replace(KEY, KEY.replace("/", r"\/"))
    lane.play(Reply([text.encode()], status, headers=in_headers | {"retry-after": "0"}))
    monkeypatch.setenv("MY_KEY", KEY + "\n")
    outcome = record(ONE, "--key-env=MY_KEY", url=f"{lane.url}/?token=url-token-123")
    everything = outcome.text + "".join(on_disk().values())
    assert "SCRUBBED" in everything
    assert [secret for secret in [*known, *guessed, "0123456789", "u-778899"] if secret in everything] == []


def test_a_dry_run_counts_the_calls_and_makes_none(record, lane, on_disk):
    arguments = [ONE, "--case=tools/choice-named"]
    assert record("--dry-run", *arguments).text == "mock: 4 cassettes, at most 6 calls\n"
    assert (on_disk(), len(lane.attempts)) == ({}, 0)
    record(*arguments)
    assert len(lane.attempts) == 6


def test_a_capped_run_leaves_the_old_cassettes_and_the_next_resumes(record, lane, on_disk, tmp_path):
    arguments = [ONE, "--case=content/multi-turn"]
    record(*arguments)
    old = on_disk()
    lane.play()
    outcome = record(*arguments, "--max-calls=3")
    assert (outcome.status, len(lane.attempts)) == (2, 3)
    assert old.items() < on_disk().items()
    assert "at most 4 calls" in record(*arguments, "--dry-run", "--model=another").text
    assert (record(*arguments).status, len(lane.attempts)) == (0, 4)
    assert on_disk().keys() == old.keys()
    assert not on_disk().items() & old.items()


@pytest.mark.parametrize(
    "reply",
    [
        Reply.json({"error": {"message": "no such model"}}, 404),
        Reply.json({"error": {"message": "API key not valid."}}, 400),
        Reply([b"<html>Log in</html>"], content_type="text/html"),
    ],
)
def test_a_server_that_does_not_serve_replaces_nothing(record, lane, on_disk, reply):
    record(ONE)
    old = on_disk()
    lane.play(reply)
    assert record(ONE).status == 2
    assert on_disk() == old


def test_googles_403_for_an_unknown_cache_is_an_answer_and_not_a_refused_key(record, tmp_path):
    assert record("--format=gemini", ONE, "--case=state/cached-content").status == 0
    assert {cassette.exchanges[0].status for cassette in read_server(tmp_path / "mock")} == {200, 403}


def waits_for(lane, script):
    lane.play(script)
    waits, mock = [], Server("mock", lane.url, ["chat"])
    scene = plan(mock, ["content/single-turn"])[1]
    return Sender(mock, Budget(), timeout=30, sleep=waits.append).send(scene, scene.body).status, waits


def test_back_off_honours_retry_after_and_else_doubles(lane):
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=200), usegmt=True)
    replies = [
        Reply.json({}, 429, {"Retry-After": "7"}),
        Reply.json({}, 529),
        Reply.json({"error": {"details": [{"retryDelay": "1.5s"}]}}, 429),
        Reply.json({}, 503, {"Retry-After": date}),
        None,
    ]
    status, waits = waits_for(lane, lambda _: replies.pop(0))
    assert (status, waits) == (200, [7, 2, 1.5, pytest.approx(170, abs=30)])


def test_patience_has_limits(lane):
    with pytest.raises(SetupError, match="asks for a wait of 86400 s"):
        waits_for(lane, Reply.json({}, 429, {"Retry-After": "86400"}))
    with pytest.raises(SetupError, match="no answer"):
        waits_for(lane, lambda attempt: replace(improvise(attempt), reset=True))
    assert len(lane.attempts) == ATTEMPTS


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "set one of OPENAI_API_KEY"),
        (["anthropic", "--base-url=http://127.0.0.1:1"], "set ANTHROPIC_API_KEY"),
        (["mine"], "give its --base-url"),
        (["../mine", "--base-url=http://127.0.0.1:1"], "a server's name"),
        (["mine", "--base-url=127.0.0.1:1"], "write the base URL"),
        (["mine", "--base-url=http://me:word@127.0.0.1:1"], "holds a password"),
    ],
)
def test_a_mistake_is_named(wireproof, tmp_path, arguments, cause):
    outcome = wireproof("record", *arguments, f"--dir={tmp_path}", "--max-calls=0")
    assert outcome.status == 2
    assert cause in outcome.text
