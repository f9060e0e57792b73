"""Flaws in going on with a conversation, by handle or by snapshot."""

import base64
import json

from wirerelay.contract.conformance import contract as sound

from .making import body, caught, changing, conversation, profile, refused, retrying_without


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
