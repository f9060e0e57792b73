import asyncio
import pickle
from pathlib import Path
from types import SimpleNamespace

import pytest
from internals import RULES, Detail, PythonDriver, contract_tasks, lint, load_reply, read

from wirerelay.contract.conformance import contract

TASKS = contract_tasks()
REPLIES = {(t.reply, p) for task in TASKS for p in task.case.providers for t in task.case.turns(p) if t.reply}
STATES = {"awaiting_tools": "tools"}


def play(task, **methods):
    driver = PythonDriver(SimpleNamespace(convert_request=print, pairs=["*:*", "*:converse"], **methods))
    return [
        asyncio.run(task.play(index, driver, Detail(), {})).result for index in range(len(task.exchanges))
    ]


def one(name):
    [task] = contract_tasks([f"contract/{name}"])
    return task


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.case.id)
def test_the_reference_holds(task):
    assert [
        result for result in play(pickle.loads(pickle.dumps(task)), contract=contract) if not result.holds
    ] == []


def test_an_adapter_without_the_optional_fields_holds():
    def sparing(call):
        answer = contract(call)
        answer.pop("transcript", None)
        answer.get("refusal", {}).pop("capabilities", None)
        for name in ("input_digest", "http_status", "tool_calls", "input_tokens", "output_tokens"):
            answer.get("audit", {}).pop(name, None)
        outcome = answer.get("outcome", {})
        (outcome.get("error") or {}).pop("retryable", None)
        if None in (outcome.get("usage") or {}).values():
            outcome["usage"] = outcome["conversation_usage"] = None
        return answer

    assert [result for task in TASKS for result in play(task, contract=sparing) if not result.holds] == []


def test_there_are_at_least_thirty_cases_and_globs_choose_among_them():
    assert len(TASKS) >= 30
    assert {task.case.info().feature for task in TASKS} == {"contract"}
    assert {exchange[::2] for task in TASKS for exchange in task.exchanges} == {("contract", "contract")}
    assert len(contract_tasks(["contract"])) == len(TASKS)
    assert contract_tasks(["tools/*"]) == []


def test_an_adapter_without_the_method_is_unsupported():
    assert {result.verdict for result in play(one("outcome/refused"))} == {"unsupported"}


def test_an_adapter_that_raises_has_crashed():
    assert {result.verdict for result in play(one("outcome/refused"), contract=lambda call: 1 / 0)} == {
        "crashed"
    }


def test_an_adapter_that_refuses_everything_fails_where_it_should_have_served():
    refusing = {"refusal": {"code": "unsupported_capability", "message": "no"}}
    results = play(one("request/classify-ticket"), contract=lambda call: refusing)
    assert {result.verdict for result in results} == {"avoidable"}


@pytest.mark.parametrize("junk", [None, 7, [], {"a": [None]}, "text"])
@pytest.mark.parametrize("field", ["request", "audit", "outcome", "snapshot", "otel", "diagnostics"])
def test_a_malformed_answer_is_the_adapters_fault_and_never_the_harnesss(field, junk):
    results = play(one("stateless/summary-is-lossy"), contract=lambda call: contract(call) | {field: junk})
    assert all(result.fails for result in results), results


def test_a_parameter_may_be_reported_in_place_of_refused():
    def reports(call):
        [name] = call["deployment"]["profiles"]["fast-classifier"].pop("parameters")
        return contract(call) | {"diagnostics": [{"code": "left_out", "message": f"{name} is not sent"}]}

    assert {result.verdict for result in play(one("parameters/not-taken"), contract=reports)} == {"declared"}


@pytest.mark.parametrize(("name", "provider"), sorted(REPLIES))
def test_a_reply_is_valid_and_means_what_its_file_says(name, provider):
    reply = load_reply(name, provider)
    phase = "error" if reply.status != 200 else "stream" if reply.events else "response"
    sent = reply.as_sent(provider)
    if name not in ("unknown-stop", "cut-stream", "uncounted"):
        assert [found for found in lint(sent, format=provider, phase=phase) if found.level == "must"] == []
    if phase != "error":
        said = read(sent, format=provider, phase=phase)
        state = "cut" if reply.error == "stream_cut" else STATES.get(reply.state, reply.state)
        assert said.first("stop.state").value == state
        if reply.usage and reply.usage.output is not None:
            counts = [said.first(f"usage.{name}").value for name in ("input", "output")]
            assert counts == [reply.usage.input, reply.usage.output]


def test_the_manual_lists_every_rule():
    page = (Path(__file__).parents[3] / "docs" / "contract-protocol.md").read_text()
    assert [rule.id for rule in RULES.values() if f"| `{rule.id}` | {rule.summary} |" not in page] == []
