"""The process driver and its published schema."""

import asyncio
import json
import shutil
from importlib.resources import files

import jsonschema_rs
import pytest
from internals import Selection, process_protocol, running

SCHEMA = json.loads(files("wireproof.drivers").joinpath("process.schema.json").read_text())
ADAPTER = """
import json, sys, time
for line in sys.stdin:
    call = json.loads(line)
    answer = {"id": call["id"], "protocol": 1, "body": call.get("body") or call.get("call")}
    prompt = call["op"] == "request" and json.loads(call["body"])["messages"][0]["content"]
    if prompt == "exit":
        sys.exit("last words")
    if prompt == "hang":
        time.sleep(60)
    if prompt == "chatter":
        print("debugging")
    faults = {"id": {"id": 0}, "typo": {"bodi": 1}, "refuse": {"refusal": "no"}, "none": {"body": None}}
    answer |= faults.get(prompt, {})
    print(json.dumps(answer), flush=True)
"""


@pytest.fixture
def toml(tmp_path):
    (tmp_path / "adapter.py").write_text(ADAPTER)
    return '[process]\ncommand = ["{python}", "-S", "adapter.py"]'


def test_each_failure_costs_one_result(drive, toml, ask):
    causes = {"exit": "status 1", "hang": "within 1 s", "chatter": "debugging", "id": "`id`", "typo": "bodi"}
    causes["none"] = "no `body`"

    async def use(driver):
        for prompt, cause in causes.items():
            output = (await driver.exchange(ask(prompt))).upstream
            assert cause in output.crash
            assert output.log == ("last words" if prompt == "exit" else None)
            assert (await driver.exchange(ask())).upstream.body == ask().body
        assert (await driver.exchange(ask("refuse"))).upstream.refusal == "no"

    drive(toml, use, timeout=1)


def test_concurrent_calls_get_their_own_answers(drive, toml, ask):
    asks = [ask(f"{number} \ud83d é" * 30_000) for number in range(4)]
    traces = drive(toml, lambda driver: asyncio.gather(*map(driver.exchange, asks)))
    assert [trace.upstream.body for trace in traces] == [each.body for each in asks]


def test_a_contract_call_is_passed_through(drive, toml):
    assert json.loads(drive(toml, lambda driver: driver.contract({"name": "x"})).body) == {"name": "x"}


def test_the_schema_is_current_and_describes_a_real_conversation(tmp_path):
    assert process_protocol.schema() == SCHEMA
    script = "tee calls | {python} -m wireproof.drivers.bridge wirerelay | tee results"
    (tmp_path / "a.toml").write_text(f'[process]\ncommand = ["sh", "-c", "{script}"]')
    running.run(
        str(tmp_path / "a.toml"), Selection([("chat", "messages")], ["tools/*", "errors/*"], core=True)
    )
    lines = [
        json.loads(line)
        for name in ("calls", "results")
        for line in (tmp_path / name).read_bytes().splitlines()
    ]
    validator = jsonschema_rs.validator_for(SCHEMA)
    assert len({line.get("op") for line in lines}) == 8
    assert all(map(validator.is_valid, lines))
    assert not validator.is_valid({"id": 1, "op": "request"})


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
def test_the_node_example(examples):
    run = running.run(str(examples / "node/node.toml"), Selection([("chat", "messages")], core=True))
    verdicts = {(result.case, result.phase): result.verdict for result in run.results}
    assert run.adapter == "node-example"
    assert verdicts["settings/temperature-zero", "request"] == "avoidable"
    assert "faithful" in verdicts.values()
    assert not {"crashed", "harness-error"} & set(verdicts.values())
