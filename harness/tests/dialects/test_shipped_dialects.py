"""The shipped hosts: their replies, their addresses, and a run against one."""

import asyncio
import json

import aiohttp
import pytest
from internals import (
    StandIn,
    at_url,
    framing,
    hosting,
    load_cases,
    meanings,
    open_run,
    read,
    shipped,
    shipped_names,
    site_files,
)
from typer.testing import CliRunner

from wireproof import lint
from wireproof.cli import app

ENDPOINTS = [(name, format) for name in shipped_names() for format in shipped(name).endpoints]
ADAPTER = """
import wirerelay

class Adapter:
    name = "{name}"

    def convert_request(self, payload, *, source, target, model, stream, dialect):
        if dialect not in (None, "mistral") or (model == "mistral-medium-latest") != (dialect == "mistral"):
            raise RuntimeError(dialect)
        # It converts for OpenAI, whatever the host.
        return wirerelay.convert_request(payload, source=source, target=target, model="gpt-5.2", stream=stream)

adapter = Adapter()
"""


def gist(reading):
    texts = "".join(fact.value for fact in reading.of("text"))
    return texts, [
        fact.value for fact in reading.of("tool.call", "usage.input", "usage.output", "error.message")
    ]


@pytest.fixture(scope="module")
def cases():
    globs = ["errors/*", "usage/*", "reasoning/*", "tools/round-trip-*"]
    return [case for case in load_cases(globs=globs) if not case.departs]


@pytest.mark.parametrize(("name", "format"), ENDPOINTS)
def test_a_reply_in_the_hosts_shape_is_valid_there_and_says_the_same(cases, name, format):
    host, reshaped = shipped(name), 0
    for case in cases:
        for phase in (phase for phase in ("response", "stream", "error") if format in case.variants(phase)):
            reply = case.variants(phase)[format]
            if phase == "error":
                reply, hosted = reply.body, hosting.hosted_error(host, format, reply.status, reply.body)
            else:
                reply = framing.events_of(reply, format) if phase == "stream" else reply
                hosted = hosting.hosted_reply(host, format, phase, reply)
            reshaped += hosted != reply
            found = lint(hosted, format=format, phase=phase, dialect=host)
            assert [finding for finding in found if finding.level == "must"] == [], case.id
            meant = meanings.as_meant(host, read(hosted, format=format, phase=phase), phase)
            assert gist(meant) == gist(read(reply, format=format, phase=phase)), case.id
    assert reshaped


@pytest.mark.parametrize(
    ("url", "format", "name"),
    [
        ("https://API.deepseek.com:443/chat/completions", "chat", "deepseek"),
        ("http://localhost:11434/v1/chat/completions", "chat", "ollama"),
        ("https://api.anthropic.com/v1/chat/completions", "chat", "anthropic"),
        ("https://api.anthropic.com/v1/messages", "messages", None),
        ("https://api.openai.com/v1/chat/completions?next=api.x.ai/", "chat", None),
        ("http://[broken/v1/chat/completions", "chat", None),
    ],
)
def test_the_url_tells_the_host(url, format, name):
    assert at_url(url, format) == name


def test_the_stand_in_refuses_with_the_hosts_status_and_envelope():
    async def ask(**fields):
        body = {"model": "m", "messages": [{"role": "user", "content": "Hi"}], **fields}
        async with StandIn(dialect=shipped("mistral")) as stand_in, aiohttp.ClientSession() as session:
            reply = await session.post(
                f"{stand_in.url}/v1/chat/completions", json=body, headers={"authorization": "Bearer k"}
            )
            return reply.status, (await reply.json())["object"]

    assert asyncio.run(ask(seed=1)) == (422, "error")
    assert asyncio.run(ask(random_seed=1)) == (200, "chat.completion")


@pytest.fixture
def wireproof(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("one", "two"):
        (tmp_path / f"{name}.py").write_text(ADAPTER.format(name=name))
    return lambda command: CliRunner().invoke(app, command.split())


RUN = "--case tools/call-and-result --pair messages:chat --phase request --jobs 1"


def test_a_run_tells_the_adapter_and_keys_its_results_and_baseline_by_the_dialect(wireproof, tmp_path):
    assert wireproof(f"run one.py {RUN} --out plain").exit_code == 0
    wireproof(f"run one.py {RUN} --dialect mistral --out hosted --baseline known.toml --update-baseline")
    run = open_run(tmp_path / "hosted")
    (result,) = run.results
    assert result.key == "tools/call-and-result messages:chat@mistral request"
    assert "dialect.mistral.call-id" in {fault.rule for fault in result.faults}
    assert "nine letters" in run.rules["dialect.mistral.call-id"].summary
    assert f"{result.key} | " in (tmp_path / "known.toml").read_text()
    assert wireproof(f"run one.py {RUN} --dialect mistral --baseline known.toml").exit_code == 0
    assert "dialect" not in json.loads((tmp_path / "plain/results.json").read_text())["results"][0]
    for command in ("merge", "diff"):
        assert "different dialects" in str(wireproof(f"{command} plain hosted").exception)


def test_the_site_compares_a_hosts_runs_on_a_page_of_their_own(wireproof, tmp_path):
    options = {"a": "one.py", "b": "one.py --dialect mistral", "c": "two.py --dialect mistral"}
    for folder, option in options.items():
        wireproof(f"run {option} {RUN} --out {folder}")
    site = site_files([open_run(tmp_path / folder) for folder in options])
    page = site["hosts/mistral.html"].decode()
    assert all(text in page for text in ("Claude Code", "one on mistral", "two on mistral", "nine letters"))
    assert b"hosts/mistral.html" in site["index.html"]
    assert b"on mistral" not in site["pairs/messages-chat.html"]


def test_traffic_is_judged_by_the_dialect_of_its_url(wireproof, tmp_path):
    request = {"model": "mistral-small", "messages": [{"role": "user", "content": "Hi"}], "random_seed": 1}

    def played(host):
        call = {"url": f"https://{host}/v1/chat/completions", "status": 200, "request": request}
        (tmp_path / "calls.jsonl").write_text(json.dumps(call))
        wireproof(f"run wirerelay --traffic calls.jsonl --pair chat:chat --jobs 1 --out {host}")
        path = tmp_path / host / "results.json"
        return [result.holds for result in open_run(path).results] if path.exists() else []

    assert played("api.mistral.ai") == [True]
    assert played("api.openai.com") == []  # set aside, as OpenAI has no such field


ASKED = {"model": "m", "messages": [{"role": "user", "content": "Hi"}]}
CALL = {"id": "abcdefghi", "type": "function", "function": {"name": "look", "arguments": "{}"}}
LOOK = {"type": "function", "function": {"name": "look", "parameters": {"type": "object", "properties": {}}}}
CHUNK = {"object": "chat.completion.chunk", "created": 1, "model": "m"}


def streamed(delta, **envelope):
    choice = {"index": 0, "delta": {"role": "assistant", **delta}, "finish_reason": "stop"}
    return [CHUNK | envelope | {"choices": [choice]}, "[DONE]"]


def is_valid(payload, dialect):
    phase = "stream" if isinstance(payload, list) else "request"
    return all(found.level != "must" for found in lint(payload, format="chat", phase=phase, dialect=dialect))


@pytest.mark.parametrize(
    ("dialect", "payload"),
    [
        ("mistral", streamed({"tool_calls": [CALL]}, id="a")),
        ("ollama", streamed({"tool_calls": [CALL]}, id="a")),
        ("google", streamed({"content": "Hi"})),
        ("groq", ASKED | {"messages": [{"role": "assistant", "tool_calls": [CALL]}, *ASKED["messages"]]}),
        ("xai", ASKED | {"tools": [LOOK], "tool_choice": {"type": "tool", "name": "look"}}),
        ("openrouter", {"models": ["a/b"], "messages": ASKED["messages"]}),
        ("openrouter", ASKED | {"max_tokens": -1}),
    ],
)
def test_what_a_host_was_seen_to_take_or_send_is_valid_only_there(dialect, payload):
    assert (is_valid(payload, dialect), is_valid(payload, None)) == (True, False)


@pytest.mark.parametrize(
    ("rule", "format", "request_"),
    [
        (
            "groq.null-description",
            "chat",
            ASKED | {"tools": [LOOK | {"function": LOOK["function"] | {"description": None}}]},
        ),
        ("openrouter.no-input", "chat", ASKED | {"messages": [{"role": "user", "content": ""}]}),
        (
            "openrouter.parameters",
            "responses",
            {"model": "m", "input": "Hi", "tools": [{"type": "function", "name": "look"}]},
        ),
    ],
)
def test_what_a_host_was_seen_to_refuse_is_named(rule, format, request_):
    found = lint(request_, format=format, phase="request", dialect=rule.partition(".")[0])
    assert (f"dialect.{rule}", "must") in {(finding.rule, finding.level) for finding in found}


@pytest.mark.parametrize(
    "options",
    [
        "--dialect openrouter --case content/reply-unasked-choices --pair messages:chat",
        "--dialect xai --case media/document-detail --pair responses:responses",
    ],
)
def test_the_reference_holds_where_a_hosts_shape_meets_a_rare_input(wireproof, options):
    assert wireproof(f"run {options} --jobs 1").exit_code == 0
