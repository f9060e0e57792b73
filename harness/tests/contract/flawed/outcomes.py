"""Flaws in what is reported afterwards: the outcome, the audit record and telemetry."""

import json

from wirerelay.contract.conformance import contract as sound

from .making import caught, changing, renaming_state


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


# A Converse reply names no model.
@caught("audit/whole-record", "audit-record", "reported_model", "chat responses messages gemini interactions")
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


@caught("audit/unknown-count", "usage", "no count")
def audits_an_unknown_count_as_zero(call):
    return changing(call, "audit", lambda audit: audit.update(output_tokens=0))


@caught("audit/unknown-count", "usage", "no count")
def reports_an_unknown_count_as_zero(call):
    return changing(call, "outcome", lambda outcome: outcome["usage"].update(output=0))


@caught("audit/unknown-count", "usage", "no count")
def exports_an_unknown_count_as_zero(call):
    return changing(call, "otel", lambda otel: otel.update({"gen_ai.usage.output_tokens": 0}))


@caught("outcome/lasting-error", "retry", "fail again")
def retries_everything(call):
    return changing(call, "outcome", lambda outcome: outcome["error"].update(retryable=True))


@caught("outcome/provider-error", "retry", "may succeed")
def retries_nothing(call):
    return changing(call, "outcome", lambda outcome: outcome["error"].update(retryable=False))


@caught("outcome/provider-error", "audit-record", "http_status")
def records_every_status_as_200(call):
    return changing(call, "audit", lambda audit: audit.update(http_status=200))


@caught("outcome/invalid-arguments", "audit-record", "tool_calls")
def records_all_arguments_as_valid(call):
    return changing(call, "audit", lambda audit: audit["tool_calls"][0].update(arguments_valid=True))


@caught("audit/input-digest", "audit-digests", "other messages")
def digests_the_prompt_as_the_input(call):
    return changing(call, "audit", lambda audit: audit.update(input_digest=audit["prompt"]["digest"]))


@caught("audit/keyed-digests", "audit-digests", "keyed")
def leaves_the_input_digest_unkeyed(call):
    return changing(call, "audit", lambda audit: audit.update(input_digest="sha256:" + "0" * 64))


@caught("capabilities/several-missing", "refusal-code", "pdf_input")
def names_only_the_first_missing_capability(call):
    return changing(call, "refusal", lambda r: r.update(capabilities=[], message=r["message"].split(";")[0]))


@caught("stateless/signed-tool-loop", "transcript", "find_invoice")
def leaves_calls_out_of_the_transcript(call):
    return changing(call, "transcript", lambda messages: [m.pop("tool_calls", None) for m in messages])
