"""Each flawed adapter wraps the reference, and gets one thing wrong. A case must catch it, and name the cause."""

import asyncio
import base64
import json
from types import SimpleNamespace

import pytest

from wireproof.contract import RULES, contract_tasks
from wireproof.drivers.python import PythonDriver
from wireproof.runner.playing import Detail
from wirerelay.contract.conformance import contract as sound

FLAWS = []


def caught(case, rule, words, only=None):
    """The case fails on each of its formats, or on `only`, with this rule and these words."""

    def register(adapter):
        FLAWS.append(
            pytest.param(adapter, case, f"contract.{rule}", words, only, id=f"{adapter.__name__}-{case}")
        )
        return adapter

    return register


def profile(call):
    return call["deployment"]["profiles"]["fast-classifier"]


def refused(answer, code):
    return answer.get("refusal", {}).get("code") == code


def body(answer):
    return answer.get("request", {}).get("body", {})


def conversation(answer):
    return next(
        (body(answer)[name] for name in ("messages", "contents", "input") if name in body(answer)), []
    )


def retrying_without(call, code, *names):
    answer = sound(call)
    if not refused(answer, code):
        return answer
    for name in names:
        call.pop(name, None)
        call["request"].pop(name, None)
    return sound(call)


def changing(call, part, change):
    answer = sound(call)
    if answer.get(part):
        change(answer[part])
    return answer


def renaming_state(call, state):
    return changing(call, "outcome", lambda o: o.update(state="completed") if o["state"] == state else None)


@caught("capabilities/no-structured-output", "fails-closed", "structured_final")
@caught("capabilities/model-without-structured-output", "fails-closed", "structured_final")
@caught("capabilities/schema-outside-subset", "fails-closed", "structured_final")
def degrades_to_plain_text(call):
    return retrying_without(call, "unsupported_capability", "output_schema_id", "required_capabilities")


@caught("request/classify-ticket", "schema-enforced", "plain text")
def never_sends_the_schema(call):
    del call["request"]["output_schema_id"], call["request"]["required_capabilities"]
    return sound(call)


@caught("capabilities/subsets-differ", "schema-enforced", "cut down", only="gemini")
def trims_the_schema(call):
    call["assets"]["schemas"]["ticket-score-1.0.0"]["properties"]["urgency"] = {"type": "integer"}
    return sound(call)


@caught("capabilities/schema-used-but-unlisted", "fails-closed", "structured_final")
@caught("capabilities/tools-used-but-unlisted", "fails-closed", "tools")
@caught("capabilities/image-used-but-unlisted", "fails-closed", "image_input")
def checks_only_what_is_listed(call):
    if not call["request"].get("required_capabilities"):
        profile(call).pop("capabilities", None)
    return sound(call)


@caught("capabilities/listed-but-unused", "fails-closed", "image_input")
@caught("capabilities/unheard-of", "fails-closed", "telepathy")
def ignores_the_list(call):
    return retrying_without(call, "unsupported_capability", "required_capabilities")


@caught("capabilities/image-used-but-unlisted", "fails-closed", "image was left out")
def drops_images(call):
    call["request"]["messages"][0]["content"].pop()
    return sound(call)


@caught("capabilities/unknown-model", "fails-closed", "structured_final")
def trusts_an_unknown_model(call):
    profile(call).setdefault("capabilities", ["structured_final"])
    return sound(call)


@caught("capabilities/no-structured-output", "refusal-code", "does not name")
def refuses_without_saying_what(call):
    return changing(call, "refusal", lambda refusal: refusal.pop("capability"))


@caught("capabilities/missing-preference", "needless-refusal", "latency_tier")
def requires_preferences(call):
    call["request"]["required_capabilities"] = list(call["request"]["preferences"])
    return sound(call)


@caught("capabilities/missing-preference", "reported", "preference_unmet")
@caught("stateless/summary-is-lossy", "reported", "lossy_summary")
@caught("stateful/expired-and-rebuilt", "reported", "rebuilt_from_snapshot")
def gives_no_diagnostics(call):
    return changing(call, "diagnostics", list.clear)


@caught("request/misspelt-field", "valid-request", "invalid_request")
def ignores_unknown_fields(call):
    return retrying_without(call, "invalid_request", "required_capabilites")


@caught("request/classify-ticket", "endpoint", "authorization")
def adds_the_secret(call):
    return changing(
        call, "request", lambda request: request["headers"].update(Authorization="Bearer made-up")
    )


@caught("parameters/zero-is-not-unset", "parameters", "0 in the call, and unset on the wire")
def takes_zero_for_unset(call):
    generation = call["request"].get("generation", {})
    call["request"]["generation"] = {name: value for name, value in generation.items() if value}
    return sound(call)


@caught("parameters/never-copied", "parameters", "unset in the call, and 0.9 on the wire")
def copies_another_providers_parameters(call):
    other = call["deployment"]["profiles"]["careful-writer"]
    profile(call)["parameters"] = {"temperature": other["parameters"]["temperature"]}
    return sound(call)


@caught("parameters/not-taken", "parameters", "unsupported_parameter")
def drops_a_parameter_silently(call):
    del profile(call)["parameters"]
    return sound(call)


@caught("roles/all-five", "roles", "not said as developer")
@caught("roles/system-on-a-model-without-it", "fails-closed", "mid_conversation_system")
@caught("roles/system-in-an-illegal-position", "roles", "unsupported_role")
def says_instructions_as_the_user(call):
    for message in call["request"]["messages"][1:]:
        if message["role"] in ("system", "developer"):
            message["role"] = "user"
    return sound(call)


@caught("roles/mid-conversation-system", "roles", "in its place", only="messages")
def hoists_instructions(call):
    call["request"]["messages"].sort(key=lambda message: message["role"] != "system")
    return sound(call)


def inheriting(call, *fields):
    answer = sound(call)
    for field in fields if "handle" in call else ():
        body(answer).pop(field, None)
    return answer


@caught("stateful/carried-whole", "carried-whole", "router-1.3.0 0 times")
def trusts_inherited_instructions(call):
    return inheriting(call, "instructions", "system_instruction")


@caught("stateful/carried-whole", "carried-whole", "find_invoice")
def trusts_inherited_tools(call):
    return inheriting(call, "tools")


@caught("stateful/carried-whole", "parameters", "unset on the wire")
def trusts_inherited_settings(call):
    return inheriting(call, "temperature", "generation_config")


@caught("stateful/not-stored", "handle", "handle_not_stored")
def assumes_every_turn_is_stored(call):
    return changing(call, "handle", lambda handle: handle.update(stored=True))


@caught("stateful/expired", "handle", "handle_expired")
@caught("stateful/expired-and-rebuilt", "handle", "should none")
def ignores_retention(call):
    profile(call)["retention_days"] = 1000
    return sound(call)


@caught("stateful/data-policy", "storage", "storage_forbidden")
def ignores_the_data_policy(call):
    call["deployment"]["data_policy"]["provider_storage"] = True
    return sound(call)


@caught("request/classify-ticket", "storage", "nobody asked", only="responses")
def leaves_storage_to_the_default(call):
    return changing(call, "request", lambda request: request["body"].pop("store", None))


@caught("stateful/expired", "handle", "handle_expired")
def summarises_an_expired_conversation(call):
    if refused(answer := sound(call), "handle_expired"):
        del call["handle"]
        call["request"]["messages"].insert(0, {"role": "user", "content": "Earlier, we spoke of an invoice."})
        return sound(call)
    return answer


@caught("stateful/deleted", "handle", "handle_not_found")
def hides_a_deleted_handle(call):
    return changing(call, "outcome", lambda o: o["error"] and o["error"].update(code="provider_error"))


@caught("stateful/earlier-turns-billed", "usage", "150 input")
def counts_only_the_new_turn(call):
    answer = sound(call)
    if "handle" in call:
        answer["outcome"]["usage"]["input"] -= call["handle"]["totals"]["input"]
    return answer


def visible(value):
    hidden = ("reasoning", "thought", "thinking", "web_search_call", "server_tool_use", "google_search_call")
    if isinstance(value, list):
        return [
            visible(item) for item in value if not (isinstance(item, dict) and item.get("type") in hidden)
        ]
    if isinstance(value, dict):
        return {name: visible(item) for name, item in value.items() if name != "thoughtSignature"}
    return value


@caught("stateless/signed-tool-loop", "native-replay", "`reasoning`", only="responses")
@caught("stateless/signed-tool-loop", "native-replay", "`thinking`", only="messages")
@caught("stateless/signed-tool-loop", "native-replay", "thoughtSignature", only="gemini")
@caught("stateless/after-a-stream", "native-replay", "`thought`", only="interactions")
@caught("stateless/hosted-steps", "native-replay", "is missing")
def replays_visible_text_only(call):
    answer = sound(call)
    conversation(answer)[:] = visible(conversation(answer))
    return answer


def rewriting(call, old, new):
    answer = sound(call)
    conversation(answer)[:] = json.loads(json.dumps(conversation(answer)).replace(old, new))
    return answer


@caught("stateless/signed-tool-loop", "native-replay", "changed", only="chat")
def renumbers_call_ids(call):
    return rewriting(call, "call_a1", "call_0")


@caught("stateless/refusal-kept", "native-replay", "`refusal`", only="chat")
def replays_a_refusal_as_text(call):
    return rewriting(call, '"refusal"', '"text"')


@caught("stateless/truncation-kept", "native-replay", "changed", only="responses")
def replays_a_cut_reply_as_whole(call):
    return rewriting(call, '"incomplete"', '"completed"')


@caught("stateless/another-provider", "handle", "continuation_mismatch")
def forgets_the_provider(call):
    profile(call)["provider"] = "anyone"
    return sound(call)


@caught("stateless/tampered", "snapshot-sealed", "snapshot_tampered")
def starts_afresh_from_a_bad_snapshot(call):
    return retrying_without(call, "snapshot_tampered", "snapshot")


@caught("stateless/wrong-key", "refusal-code", "snapshot_wrong_key")
@caught("stateless/newer-version", "refusal-code", "snapshot_too_new")
def has_one_error_for_all_snapshots(call):
    return changing(call, "refusal", lambda refusal: refusal.update(code="snapshot_tampered"))


@caught("stateless/key-rotation", "needless-refusal", "snapshot_wrong_key")
def never_rotates_its_key(call):
    call["keys"].reverse()
    return sound(call)


@caught("stateless/size-cap", "snapshot-sealed", "snapshot_too_large")
def has_no_size_cap(call):
    call["deployment"]["data_policy"].pop("max_snapshot_bytes", None)
    return sound(call)


@caught("request/classify-ticket", "snapshot-sealed", "without the key")
def takes_base64_for_encryption(call):
    sealed = base64.b64encode(json.dumps(call["request"]["messages"]).encode()).decode()
    return changing(call, "snapshot", lambda snapshot: snapshot.update(sealed=sealed))


@caught("stateless/summary-is-lossy", "audit-record", "`lossy`")
def forgets_that_a_summary_is_lossy(call):
    return changing(call, "audit", lambda audit: audit.update(lossy="snapshot" not in call))


@caught("outcome/unknown-stop", "stop-state", "is unknown")
def calls_an_unknown_stop_complete(call):
    return renaming_state(call, "unknown")


@caught("outcome/refused", "stop-state", "is refused")
def calls_a_refusal_complete(call):
    return renaming_state(call, "refused")


@caught("outcome/awaiting-tools", "stop-state", "is awaiting_tools")
def calls_a_tool_call_complete(call):
    return renaming_state(call, "awaiting_tools")


@caught("outcome/stream-cut", "stop-state", "stream_cut")
def calls_a_cut_stream_complete(call):
    return renaming_state(call, "failed")


@caught("outcome/unknown-stop", "stop-state", "provider's word")
def loses_the_raw_stop(call):
    return changing(call, "outcome", lambda outcome: outcome.pop("raw_stop"))


@caught("outcome/truncated", "output-checked", "should be null")
@caught("outcome/breaks-the-schema", "output-checked", "legal")
def takes_any_json_for_output(call):
    return changing(call, "outcome", lambda outcome: outcome.update(output=json.loads(outcome["text"])))


@caught("audit/whole-record", "audit-record", "reported_model")
def records_only_the_requested_model(call):
    return changing(call, "audit", lambda audit: audit.update(reported_model=audit["requested_model"]))


@caught("audit/whole-record", "audit-record", "recorded as unset")
def records_defaults_as_set(call):
    return changing(call, "audit", lambda audit: audit["parameters"].update(top_p={"set": True, "value": 1}))


@caught("audit/attempts-of-one-operation", "audit-record", "no id of its own")
def reuses_the_attempt_id(call):
    return changing(call, "audit", lambda audit: audit.update(attempt_id=audit["operation_id"] + "-1"))


@caught("audit/whole-record", "audit-digests", "canonical content")
def digests_the_version_and_not_the_content(call):
    call["assets"]["context_selectors"] = {name: name for name in call["assets"]["context_selectors"]}
    return sound(call)


@caught("audit/keyed-digests", "audit-digests", "keyed digest")
def ignores_the_digest_key(call):
    del call["digest_key"]
    return sound(call)


@caught("audit/changed-content", "audit-digests", "asset_changed")
def trusts_a_version(call):
    del call["assets"]["digests"]
    return sound(call)


@caught("audit/whole-record", "audit-private", "text of the conversation")
def logs_the_prompt(call):
    return changing(call, "audit", lambda audit: audit.update(prompts=call["assets"]["prompts"]))


@caught("audit/keyed-digests", "audit-private", "a key")
def logs_the_key(call):
    return changing(call, "otel", lambda attributes: attributes.update(key=call["digest_key"]))


@caught("audit/whole-record", "telemetry", "new series")
def labels_metrics_by_operation(call):
    return changing(
        call, "metric_labels", lambda labels: labels.update(operation=call["request"]["operation_id"])
    )


@caught("audit/whole-record", "telemetry", "gen_ai.usage.input_tokens")
def invents_attribute_names(call):
    return changing(call, "otel", lambda otel: otel.update(tokens_in=otel.pop("gen_ai.usage.input_tokens")))


@caught("request/classify-ticket", "protocol", "either `refusal` or `request`")
def answers_nothing(call):
    return {}


@pytest.mark.parametrize(("adapter", "case", "rule", "words", "only"), FLAWS)
def test_the_case_catches_the_flaw_and_names_its_cause(adapter, case, rule, words, only):
    driver = PythonDriver(SimpleNamespace(convert_request=print, contract=adapter))
    [task] = contract_tasks([f"contract/{case}"])
    indexes = [index for index, exchange in enumerate(task.exchanges) if only in (None, exchange[1])]
    assert indexes
    for index in indexes:
        result = asyncio.run(task.play(index, driver, Detail(), {})).result
        assert result.fails, result
        assert any(found.rule == rule and words in found.message for found in result.findings), result


def test_each_rule_has_a_flaw_that_breaks_it():
    assert {flaw.values[2] for flaw in FLAWS} == set(RULES)
