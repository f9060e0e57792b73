import json
from pathlib import Path

import pytest
from relay_internals import snapshots

from wirerelay.contract import Handle, Keyring, Refusal

KEY = bytes(range(32))
VERSION_1 = (Path(__file__).parent / "snapshot-v1.json").read_text()
RESULT = [{"role": "tool", "tool_call_id": "toolu_1", "content": "Charged twice."}]
SIGNED = [
    {"type": "thinking", "thinking": "Look it up.", "signature": "c2lnbmVk"},
    {"type": "tool_use", "id": "toolu_1", "name": "find", "input": {"number": "7"}},
]


def claude(content, reason):
    return {"id": "msg_1", "type": "message", "role": "assistant", "content": content, "stop_reason": reason}


def test_a_snapshot_of_format_version_1_still_opens(prepare):
    """Users hold such snapshots. Never seal this file anew: add a migration."""
    assert json.loads(VERSION_1)["version"] == 1
    attempt = prepare("messages", toolset_id="find", snapshot=VERSION_1, messages=RESULT)
    assert json.loads(attempt.body)["messages"] == [
        {"role": "user", "content": "My invoice is wrong."},
        {"role": "assistant", "content": SIGNED},
        {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": "toolu_1", "content": "Charged twice."}],
        },
    ]
    assert [(end.state, end.raw) for end in Keyring(KEY).open(VERSION_1).endings] == [
        ("awaiting_tools", "tool_use")
    ]


def test_every_earlier_version_has_its_migration():
    assert sorted(snapshots.MIGRATIONS) == list(range(1, snapshots.VERSION))


def test_later_versions_migrate_step_by_step_and_an_earlier_reader_refuses_them(monkeypatch):
    current = snapshots.VERSION
    with monkeypatch.context() as later:
        later.setattr(snapshots, "VERSION", current + 2)
        later.setitem(snapshots.MIGRATIONS, current, lambda old: old | {"model": "second"})
        later.setitem(
            snapshots.MIGRATIONS, current + 1, lambda old: old | {"model": old["model"] + ", third"}
        )
        resealed = Keyring(KEY).reseal(VERSION_1)
        assert Keyring(KEY).open(resealed).model == "second, third"
        with pytest.raises(Refusal, match="snapshot_tampered"):
            Keyring(KEY).open(json.dumps(json.loads(resealed) | {"version": current}))
    with pytest.raises(Refusal, match="snapshot_too_new"):
        Keyring(KEY).open(resealed)


def test_resealing_moves_a_snapshot_to_the_first_key():
    new = Keyring.new_key()
    resealed = Keyring(new, KEY).reseal(VERSION_1)
    assert Keyring(new).open(resealed) == Keyring(KEY).open(VERSION_1)
    with pytest.raises(Refusal, match="snapshot_wrong_key"):
        Keyring(KEY).open(resealed)


@pytest.mark.parametrize(
    "change", [{"sealed": ""}, {"sealed": "!"}, {"version": 0}, {"version": "1"}, {"key": 1}]
)
def test_a_damaged_envelope_is_tampering(change):
    with pytest.raises(Refusal, match="snapshot_tampered"):
        Keyring(KEY).open(json.dumps(json.loads(VERSION_1) | change))


def test_a_snapshot_needs_a_real_key(prepare):
    for keys in ((), (b"password",), ("a" * 32,)):
        with pytest.raises(Refusal, match="invalid_key"):
            Keyring(*keys)
    with pytest.raises(Refusal, match="invalid_key"):
        prepare("messages", key=None).outcome(claude(SIGNED, "tool_use")).snapshot()


def test_a_system_message_may_follow_the_results_and_another_model_is_reported(prepare):
    messages = [*RESULT, {"role": "system", "content": "Be brief."}]
    attempt = prepare("messages", profile={"model": "claude-opus-5"}, snapshot=VERSION_1, messages=messages)
    assert [m["role"] for m in json.loads(attempt.body)["messages"]] == [
        "user",
        "assistant",
        "user",
        "system",
    ]
    assert [found.code for found in attempt.diagnostics] == ["model_changed"]


def test_a_paused_turn_continues_without_a_new_message(prepare):
    searching = [
        {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "vat"}}
    ]
    paused = prepare("messages").outcome(claude(searching, "pause_turn"))
    body = json.loads(prepare("messages", snapshot=paused.snapshot(), messages=[]).body)
    assert (paused.state, body["messages"][1:]) == ("paused", [{"role": "assistant", "content": searching}])


def test_gemini_calls_without_ids_get_their_results_in_order_and_without_ids(prepare):
    parts = [{"functionCall": {"name": "find", "args": {}}}] * 2
    reply = {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}]}
    outcome = prepare("gemini", toolset_id="find").outcome(reply)
    results = [{"role": "tool", "tool_call_id": c.id, "content": str(n)} for n, c in enumerate(outcome.calls)]
    attempt = prepare("gemini", toolset_id="find", snapshot=outcome.snapshot(), messages=results[::-1])
    assert json.loads(attempt.body)["contents"][2]["parts"] == [
        {"functionResponse": {"name": "find", "response": {"output": text}}} for text in "01"
    ]
    assert attempt.diagnostics == []


def test_a_hosts_own_call_id_goes_back_however_long(prepare):
    call = {"id": "x." * 40, "type": "function", "function": {"name": "find", "arguments": "{}"}}
    reply = {
        "choices": [{"finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [call]}}]
    }
    snapshot = prepare("chat", toolset_id="find").outcome(reply).snapshot()
    attempt = prepare("chat", snapshot=snapshot, messages=[RESULT[0] | {"tool_call_id": call["id"]}])
    assert json.loads(attempt.body)["messages"][-1]["tool_call_id"] == call["id"]


def response(id, **fields):
    said = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": id}]}
    return {"id": id, "status": "completed", "output": [said], **fields}


def test_a_stored_chain_has_a_snapshot_only_if_each_turn_was_given_one(prepare):
    first = prepare("responses", store=True).outcome(response("r1"))
    assert Handle.parse(first.handle.to_json()) == first.handle
    with pytest.raises(Refusal, match="snapshot_unavailable"):
        prepare("responses", handle=first.handle.to_json()).outcome(response("r2")).snapshot()
    second = prepare("responses", handle=first.handle, snapshot=first.snapshot()).outcome(response("r2"))
    assert len(Keyring(KEY).open(second.snapshot()).items) == 4
    with pytest.raises(Refusal, match="continuation_mismatch"):
        prepare("responses", handle=second.handle, snapshot=first.snapshot())


def test_the_providers_word_that_it_did_not_store_wins(prepare):
    outcome = prepare("responses", store=True).outcome(response("r1", store=False))
    with pytest.raises(Refusal, match="handle_not_stored"):
        prepare("responses", handle=outcome.handle)


def test_a_chat_call_without_id_or_type_goes_back_with_both(prepare):
    message = {"tool_calls": [{"id": "", "function": {"name": "find", "arguments": "{}"}}]}
    outcome = prepare("chat", toolset_id="find").outcome(
        {"choices": [{"finish_reason": "stop", "message": message}]}
    )
    results = [RESULT[0] | {"tool_call_id": outcome.calls[0].id}]
    *_, said, result = json.loads(prepare("chat", snapshot=outcome.snapshot(), messages=results).body)[
        "messages"
    ]
    assert [(call["id"], call["type"]) for call in said["tool_calls"]] == [
        (result["tool_call_id"], "function")
    ]


def test_an_empty_text_block_does_not_go_back(prepare):
    outcome = prepare("messages").outcome(claude([{"type": "text", "text": ""}, *SIGNED], "tool_use"))
    assert Keyring(KEY).open(outcome.snapshot()).items[-1]["content"] == SIGNED


def test_a_stored_turn_asks_for_its_reasoning_so_that_it_can_be_rebuilt(prepare):
    attempt = prepare("responses", profile={"capabilities": ["stateful_continuation"]}, store=True)
    assert json.loads(attempt.body)["include"] == ["reasoning.encrypted_content"]


@pytest.mark.parametrize("thought", [True, False])
def test_a_thinking_budget_lasts_through_a_tool_loop_that_began_with_thinking(prepare, thought):
    asked = {"profile": {"model": "claude-sonnet-4-5"}, "generation": {"reasoning_budget": 2000}}
    attempt = prepare("messages", **asked)
    for content in (SIGNED if thought else SIGNED[1:], SIGNED[1:]):
        snapshot = attempt.outcome(claude(content, "tool_use")).snapshot()
        attempt = prepare("messages", snapshot=snapshot, messages=RESULT, **asked)
        assert ("thinking" in json.loads(attempt.body)) is thought
        assert [notice.code for notice in attempt.diagnostics] == ([] if thought else ["signature_missing"])
