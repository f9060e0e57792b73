"""The gateway driver, against a gateway with known quirks."""

import json
import signal
import socket
import subprocess
import sys
import time
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from internals import FORMATS, ProviderReply, Selection, SetupError, fold, running, to_json

MESSAGE = {"role": "assistant", "content": "Blue"}
REPLY = {
    "id": "c",
    "model": "gpt-4.1",
    "choices": [{"index": 0, "message": MESSAGE, "finish_reason": "stop"}],
}
CHUNK = REPLY | {"choices": [{"index": 0, "delta": MESSAGE, "finish_reason": "stop"}]}


def unary(_):
    return ProviderReply("response", [to_json(REPLY)])


def streamed(_):
    return ProviderReply("stream", FORMATS["chat"].framing.pieces([CHUNK, "[DONE]"], "events"))


def test_each_failure_costs_one_result(drive, toy, ask):
    """A 4xx is a refusal. A 5xx, a made-up answer, an exit and a hang are crashes, and the next request works."""

    async def use(driver):
        prompts = ("refuse", "fail", "cached", "exit", "Hi", "hang", "Hi")
        return [(await driver.exchange(ask(prompt))).upstream for prompt in prompts]

    refused, failed, cached, ended, first, hung, second = drive(toy(), use, timeout=1.5)
    assert (refused.refusal, refused.crash) == ("HTTP 422: the toy says no", None)
    assert failed.crash == "HTTP 500: the toy says no"
    assert "without asking" in cached.crash
    assert "connection broke" in ended.crash
    assert "the toy gives up" in ended.log
    assert "within 1.5 s" in hung.crash
    assert json.loads(first.body) == json.loads(second.body) == json.loads(ask().body)


def test_the_gateway_gets_no_secret_and_is_stopped(drive, toy, ask, monkeypatch, is_running):
    monkeypatch.setenv("OPENAI_API_KEY", "real")
    monkeypatch.setenv("HTTPS_PROXY", "http://127.0.0.1:1")
    more = 'env = { OWN = "$(id) {provider_key} {{port}}" }'
    trace = drive(toy("environment", more=more), lambda driver: driver.exchange(ask()))
    seen = json.loads(json.loads(trace.upstream.body)["messages"][0]["content"])
    assert not {"OPENAI_API_KEY", "HTTPS_PROXY"} & set(seen)
    assert seen["OWN"] == "$(id) sk-wireproof-provider {port}"
    assert not is_running(seen["pid"])


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_gateway_and_its_children(tmp_path, number, is_running):
    script = "sleep 60 & echo $$ $! > pids.tmp; mv pids.tmp pids; wait"
    (tmp_path / "g.toml").write_text(f'[gateway]\ncommand = ["sh", "-c", "{script}"]')
    command = [sys.executable, "-m", "wireproof", "run", "g.toml", "--case", "settings/beta-header"]
    with subprocess.Popen(
        command, cwd=tmp_path, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as harness:
        while not (tmp_path / "pids").exists() and harness.poll() is None:
            time.sleep(0.02)
        harness.send_signal(number)
    assert harness.returncode != 0
    assert not any(map(is_running, (tmp_path / "pids").read_text().split()))


def test_media_is_fetched_from_the_stand_in_and_mapped_back(drive, toy, ask):
    content = [{"type": "image_url", "image_url": {"url": "https://example.com/a%20b?size=1"}}]
    trace = drive(toy("fetch"), lambda driver: driver.exchange(ask(content)))
    sent = json.loads(trace.upstream.body)
    assert (sent["user"], sent["messages"][0]["content"]) == ("127.0.0.1 PNG", content)


def test_the_attempt_that_succeeds_is_judged_and_else_the_reply_is_still_played(drive, toy, ask):
    async def use(driver):
        return [await driver.exchange(ask(prompt, temperature=9), unary) for prompt in ("repair", "Hi")]

    repaired, invalid = drive(toy(), use)
    assert json.loads(repaired.upstream.body)["temperature"] == 2
    assert "-> 400 [chat.temperature-range]" in repaired.upstream.log
    assert json.loads(invalid.upstream.body)["temperature"] == 9
    # The toy names the model by its alias, which the judge must not see.
    assert json.loads(repaired.downstream.body) == json.loads(invalid.downstream.body) == REPLY


def test_the_reply_takes_the_form_that_the_gateway_asks_for(drive, toy, ask):
    async def use(driver):
        return await driver.exchange(ask("streams"), unary), await driver.exchange(
            ask("unary", stream=True), streamed
        )

    unfolded, folded = drive(toy(), use)
    assert (unfolded.upstream.stream, folded.upstream.stream) == (True, False)
    for body in (fold(unfolded.downstream.body, format="chat"), json.loads(folded.downstream.body)):
        assert body["choices"][0]["message"]["content"] == "Blue"


def test_loss_is_declared_by_header_and_manifest(drive, toy, ask):
    more = 'loss_header = "X-Dropped"\nmanifest = ["messages.role", "chat:gemini model", "logit_bias"]'
    trace = drive(toy(more=more), lambda driver: driver.exchange(ask()))
    named = [diagnostic.path or diagnostic.message for diagnostic in trace.upstream.diagnostics]
    assert named == ["seed", "top_k", "$.messages[0].role"]


def test_a_buffering_gateway_holds_back_and_keeps_the_connection(drive, toy, ask):
    def held(delivery):
        return lambda _: replace(
            streamed(_), delivery=delivery, hold_at=1, awaited=lambda seen: b"Blue" in seen
        )

    async def use(driver):
        return [(await driver.exchange(ask(stream=True), held(d))).downstream for d in ("held", "disconnect")]

    waited, left = drive(toy("buffer", more="patience = 0.1"), use)
    assert (waited.held_back, waited.kept_connection, left.kept_connection) == (True, False, True)
    assert waited.body.endswith(b"[DONE]\n\n")


def test_a_listed_model_stays_text_and_a_new_one_is_added(drive, toy, ask, tmp_path):
    model = 'x"\n[evil]\n{port}{{ 1 }}\x7f'
    template = "port = {{ port }}\nnames = [{% for m in models %}{{ m.model }},{% endfor %}]"

    async def use(driver):
        await driver.exchange(ask(model=model))
        return tomllib.loads((driver._host.child.folder / "config").read_text())

    config = drive(toy(more=f"config = '''{template}'''"), use)
    assert set(config) == {"port", "names"}
    assert set(config["names"]) == {model, FORMATS["chat"].default_model}


def test_a_template_is_told_what_a_model_cannot_do(drive, toy, ask):
    template = "{% for m in models %}{{ m.model }} = {{ [m.takes_images, m.reasons] }}\n{% endfor %}"

    async def use(driver):
        for model in ("o3-mini", "gpt-4.1", "unknown"):
            await driver.exchange(ask(model=model))
        return tomllib.loads((driver._host.child.folder / "config").read_text())

    config = drive(toy(more=f"config = '''{template}'''"), use)
    assert config.items() >= {"o3-mini": [False, True], "gpt-4.1": [True, False]}.items()
    assert config["unknown"] == [True, True]


def test_a_gateway_that_lists_its_models_starts_once_for_all_that_the_cases_name(toy, tmp_path):
    starts = tmp_path / "starts"
    table = tomllib.loads(toy())["gateway"]
    command = ["sh", "-c", 'echo >> "$0"; exec "$@"', str(starts), *table["command"]]
    config = "{% for m in models %}{{ m.model }}{% endfor %}"
    path = tmp_path / "g.toml"
    path.write_text(f'pairs = ["chat:chat"]\n[gateway]\ncommand = {json.dumps(command)}\nconfig = "{config}"')
    cases = ["models/*/no-effort", "cassettes/llama.cpp/chat/conduct/*"]
    run = running.run(str(path), Selection([("chat", "chat")], cases))
    assert {result.case.partition("/")[0] for result in run.results} == {"models", "cassettes"}
    assert starts.read_text() == "\n"


@pytest.mark.parametrize(
    ("quirk", "fix"),
    [
        ("locked", "set `key`"),
        ("keyless", "`provider_key`"),
        ("no-v1", "add /v1"),
        ("responses", "called a responses provider"),
        ("alias", "asked for 'chat/gpt-"),
        ("cached", "turn its cache off"),
        ("retry", "tried 2 times after a 429"),
        ("cool", "cool-downs"),
    ],
)
def test_preflight_names_the_fix(drive, toy, quirk, fix):
    with pytest.raises(SetupError, match=fix):
        drive(toy(quirk), lambda driver: driver.preflight([("chat", "chat")]))


def test_preflight_finds_lanes_that_are_not_routed(drive, toy):
    with pytest.raises(SetupError, match=r"chat:chat: .*Fix"):
        drive(toy(more="lanes = 2"), lambda driver: driver.preflight([("chat", "chat")]))


def test_a_gateway_that_runs_a_tool_itself_is_judged_by_its_first_request(drive, toy, ask):
    upstream = drive(toy("searches"), lambda driver: driver.exchange(ask())).upstream
    assert json.loads(upstream.body)["messages"] == json.loads(ask().body)["messages"]
    assert upstream.log.count("-> 200") == 2


def test_a_request_of_the_gateways_own_before_the_clients_is_not_judged(drive, toy, ask):
    upstream = drive(toy("moderates"), lambda driver: driver.exchange(ask())).upstream
    assert json.loads(upstream.body) == json.loads(ask().body)


def test_a_gateway_that_only_forwards_holds_in_a_run(toy, tmp_path):
    (tmp_path / "toy.toml").write_text(toy("retry", more="retries = true"))
    run = running.run(
        str(tmp_path / "toy.toml"), Selection([("chat", "chat")], ["settings/temp*", "errors/*"])
    )
    failed = {finding.rule for result in run.results if result.fails for finding in result.findings}
    assert sum(result.holds for result in run.results) > 3
    assert failed == {"lost.error.retry_after"}  # the toy passes no header on


def test_a_running_gateway_is_used_and_left_running(drive, ask):
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as two:
        port, provider_port = one.getsockname()[1], two.getsockname()[1]
    toml = f'[gateway]\nurl = "http://127.0.0.1:{port}"\nprovider_port = {provider_port}'
    with pytest.raises(SetupError, match="start the gateway first"):
        drive(toml)
    script = Path(__file__).with_name("toy_gateway.py")
    command = [sys.executable, "-S", script, str(port), f"http://127.0.0.1:{provider_port}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as gateway:
        try:
            gateway.stdout.readline()
            assert (
                json.loads(drive(toml, lambda driver: driver.exchange(ask(), unary)).downstream.body) == REPLY
            )
            assert gateway.poll() is None
        finally:
            gateway.kill()
