"""`wireproof record` against the stand-in."""

import json
import re
import socket
from base64 import b64encode
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import anthropic
import openai
import pytest
from google import genai
from internals import (
    ATTEMPTS,
    FORMATS,
    HOSTED,
    SIGNATURE,
    Reply,
    Server,
    default_reply,
    from_cases,
    limited,
    lint,
    load_cases,
    probed_rule,
    read,
    read_server,
    server,
    standings,
)
from internals import RecordingSelection as Selection

ONE = "--case=content/single-turn"
KEY = "planted/key-0123456789"
VERSION = {"anthropic-version": "2023-06-01"}  # each case chooses its own


def test_each_probe_breaks_the_rule_that_it_is_named_for_and_no_other():
    planned = from_cases(Server("mock", "", FORMATS), Selection(globs=["invalid", "conduct"]))
    assert len(planned) == sum(
        len(FORMATS[format].api.invalid) + 2 * len(FORMATS[format].api.conduct) for format in FORMATS
    )
    for conversation in planned:
        request, rule = limited(conversation.requests[0], 2048), probed_rule(conversation.case_id)
        findings = lint(request.body, format=request.format, phase="request", model=request.model)
        expected = {f"{request.format}.{rule}"} if rule else set()
        assert {finding.rule for finding in findings if finding.level == "must"} == expected, (
            conversation.name
        )


def test_the_stand_ins_refusal_of_each_probe_counts_as_about_its_rule(record, tmp_path):
    record("--case=invalid", *(f"--format={format}" for format in FORMATS))
    found = standings(read_server(tmp_path / "mock"))
    assert [standing.refused for standing in found] == [
        len(FORMATS[format].api.invalid) for format in FORMATS
    ]


def test_every_request_has_an_output_limit_unless_its_case_is_about_that_and_stays_as_valid():
    about = {case.id for case in load_cases() if "setting.max_tokens" in case.about}

    def broken(request):
        findings = lint(request.body, format=request.format, phase="request", model=request.model)
        return {finding.rule for finding in findings if finding.level == "must"}

    planned = from_cases(Server("mock", "", FORMATS), Selection(), limit=2048)
    for conversation in (each for each in planned if not each.name.endswith(".stream")):
        (request,) = conversation.requests
        sent = limited(request, conversation.limit)
        if conversation.case_id in about:
            assert sent == request
        else:
            assert read(sent.body, format=sent.format, phase="request").first("setting.max_tokens"), (
                conversation.name
            )
            assert broken(sent) <= broken(request), conversation.name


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
    for name in ("openai", "anthropic", "gemini"):  # boto3 sends no API key over plain HTTP
        hosted = HOSTED[name]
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
    known += [KEY[:16], b64encode(KEY.encode()).decode(), b64encode(f"Bearer {KEY}".encode()).decode()]
    guessed = [
        "org-Ab3dEf6hIj9k",
        "projects/80421137",
        "ann@corp.example",
        "0a1b2c3d-1111-2222-3333-444455556666",
    ]
    said = " ".join(known + guessed * (status != 200))
    body = {"error": {"message": said}} if status != 200 else {"text": said}
    text = json.dumps(body | {"user_id": '{"account": "u-778899"}'}).replace(KEY, KEY.replace("/", r"\/"))
    lane.play(Reply([text.encode()], status, headers=in_headers))
    monkeypatch.setenv("MY_KEY", KEY + "\n")
    outcome = record(ONE, "--key-env=MY_KEY", url=f"{lane.url}/?token=url-token-123")
    everything = outcome.text + "".join(on_disk().values())
    assert "SCRUBBED" in everything
    assert [secret for secret in [*known, *guessed, "0123456789", "u-778899"] if secret in everything] == []


def test_a_dry_run_lists_the_calls_with_their_price_and_makes_none(record, lane, on_disk, monkeypatch):
    arguments = [
        ONE,
        "--case=tools/choice-named",
        "--format=chat",
        "--model=gpt-4o",
        "--max-output-tokens=10000",
    ]
    with monkeypatch.context() as patch:
        for name in ("socket", "getaddrinfo"):
            patch.setattr(socket, name, lambda *_, **__: pytest.fail("the network was used"))
        *calls, total = record("--dry-run", *arguments, server="openai").text.splitlines()
    assert len(calls) == 6
    assert re.fullmatch(
        r"  chat/content/single-turn: gpt-4o, about \d+ tokens in, at most 10,000 out, \$0.10\d+", calls[0]
    )
    # At $10 for a million tokens out, and $2.50 for the two replies that go back in.
    assert re.fullmatch(r"openai: 4 cassettes, at most 6 calls; .* 60,000 out; up to about \$0.65", total)
    assert "no price is known for gpt-4o" in record("--dry-run", *arguments).text
    assert (on_disk(), len(lane.attempts)) == ({}, 0)
    record(*arguments)
    assert [attempt.request["max_completion_tokens"] for attempt in lane.attempts] == [10000] * 6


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


def test_back_off_honours_retry_after_and_else_doubles(record, lane, waits):
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=200), usegmt=True)
    replies = [
        Reply.json({}, 429, {"Retry-After": "7"}),
        Reply.json({}, 529),
        Reply.json({"error": {"details": [{"retryDelay": "1.5s"}]}}, 429),
        Reply.json({}, 503, {"Retry-After": date}),
        None,
    ]
    lane.play(lambda _: replies.pop(0) if replies else None)
    status = record(ONE).status
    assert (status, waits) == (0, [7, 2, 1.5, pytest.approx(170, abs=30)])


def test_patience_has_limits(record, lane):
    lane.play(Reply.json({}, 429, {"Retry-After": "86400"}))
    assert "asks for a wait of 86400 s" in record(ONE).text
    lane.play(Reply.json({}, 503))
    assert len(record(ONE, "--case=conduct").named("failed")) == 6
    assert len(lane.attempts) == 3 * ATTEMPTS + 3


def test_a_cookie_that_holds_the_time_leaves_the_reply_whole(record, lane, tmp_path):
    reply = {"created": 1798229987, "choices": [{"message": {"content": "Hi"}, "finish_reason": "stop"}]}
    lane.play(Reply.json(reply, headers={"set-cookie": "bm=abcdef-1798229987-1.0"}))
    record(ONE)
    assert read_server(tmp_path / "mock")[0].exchanges[0].reply == reply


def failing_stream(attempt, kind):
    error = {"type": kind, "code": kind, "message": "Sorry"}
    event = {
        "responses": {"type": "error", "code": kind, "message": "Sorry"},
        "messages": {"type": "error", "error": error},
        "interactions": {"event_type": "error", "error": error},
        "converse": {"throttlingException" if "overload" in kind else "internalServerException": error},
    }.get(attempt.format, {"error": error})
    reply = default_reply(attempt)
    return replace(reply, pieces=[reply.pieces[0], FORMATS[attempt.format].framing.frame(event)])


FAILURES = {
    "overloaded": (lambda attempt: failing_stream(attempt, "overloaded_error"), ATTEMPTS),
    "other error": (lambda attempt: failing_stream(attempt, "api_error"), 2),
    "status 500": (lambda attempt: Reply.json({"error": {"message": "Oops"}}, 500), 2),
    "status 520": (lambda attempt: Reply([b"<html>"], 520), ATTEMPTS),
    "cut": (lambda attempt: replace(r := default_reply(attempt), pieces=r.pieces[:1]), ATTEMPTS),
    "reset": (lambda attempt: replace(default_reply(attempt), reset=True), ATTEMPTS),
}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("failure", FAILURES)
def test_a_passing_failure_is_tried_again_and_replaces_no_recording(record, lane, on_disk, format, failure):
    fail, attempts = FAILURES[failure]
    record(ONE, f"--format={format}")
    good = on_disk("*.stream.yaml")
    lane.play(lambda attempt: fail(attempt) if attempt.stream else None)
    outcome = record(ONE)
    assert (outcome.status, outcome.named("failed")) == (2, [f"{format}/content/single-turn.stream"])
    assert (on_disk("*.stream.yaml"), len(lane.attempts)) == (good, 1 + attempts)
    lane.play(lambda attempt: fail(attempt) if len(lane.attempts) == 2 else None)
    assert (record(ONE).status, len(lane.attempts)) == (0, 3)


def test_a_dropped_probe_is_named_and_the_rest_go_on(record, lane, on_disk):
    lane.play(lambda a: Reply([b"{"], reset=True) if "colour" in a.request else None, strict=False)
    outcome = record("--case=invalid")
    assert (outcome.status, outcome.named("failed")) == (2, ["chat/invalid/schema.unknown-field"])
    assert len(on_disk()) == len(FORMATS["chat"].api.invalid) - 1
    assert record("--case=invalid", "--exclude=invalid/schema.*").status == 0
    assert record("--check", "--exclude=invalid/t*", "--dry-run").text.count("  chat/") == len(on_disk()) - 2


def test_paid_work_outlives_a_run_of_another_case(record, lane):
    record("--case=conduct", "--max-calls=3")
    record(ONE)
    lane.play()
    assert (record("--case=conduct").status, len(lane.attempts)) == (0, 1)


@pytest.mark.parametrize("status", [400, 404, 500])
@pytest.mark.parametrize("cap", [3, 99])
def test_what_failed_is_tried_again(record, lane, tmp_path, status, cap):
    arguments = [ONE, "--case=conduct", "--case=invalid/json-word"]
    lane.play(Reply.json({"error": {"message": "Broken"}}, status), strict=False)
    assert record(*arguments, f"--max-calls={cap}").status == 2
    lane.play()
    assert (record(*arguments).status, len(lane.attempts)) == (0, 7)
    assert "Broken" not in str(read_server(tmp_path / "mock"))


@pytest.mark.parametrize("name", ["mock", "openai"])
def test_recording_again_keeps_the_cassettes_own_model(record, lane, monkeypatch, name):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    record(ONE, "--model=first", server=name)
    record("--case=conduct", "--model=second", server=name)
    lane.play()
    record(ONE, "--case=content/multi-turn", "--format=chat", server=name)
    assert [attempt.model for attempt in lane.attempts] == ["second", "second", "first", "first"]


def test_ones_own_case_is_recorded_and_then_played_by_run(wireproof, lane, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/hello.yaml").write_text(
        "why: Mine\nrequest: {chat: {messages: [{role: user, content: Hei}]}}"
    )
    other = tmp_path / "cassettes/test_app/test_one.yaml"
    other.parent.mkdir(parents=True)
    other.write_text("interactions: []\nversion: 1\n")
    assert wireproof("record", "mock", f"--base-url={lane.url}", "--cases=mine", "--case=hello").status == 0
    assert [attempt.request["messages"][0]["content"] for attempt in lane.attempts] == ["Hei", "Hei"]
    wireproof(
        "run", "--case=cassettes/*/chat/[hc][eo][ln][lt]*", "--pair=messages:chat", "--jobs=1", "--out=out"
    )
    played = json.loads((tmp_path / "out/results.json").read_text())["cases"]
    assert {"cassettes/mock/chat/hello.stream", "cassettes/ollama/chat/content/single-turn"} <= played.keys()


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
