"""Does the audit record explain the attempt, without giving away what was said?"""

import hashlib
import hmac
import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import rfc8785

from wireproof.contract import rules
from wireproof.contract.protocol import ContractResult
from wireproof.contract.rules import broken
from wireproof.contract.turns import PlayedTurn
from wireproof.core.findings import Finding
from wireproof.core.payload import Json

# By the record's field: the kind of asset, and the request's field that names it.
_ASSETS = {
    "prompt": ("prompts", "prompt_version"),
    "schema": ("schemas", "output_schema_id"),
    "toolset": ("toolsets", "toolset_id"),
    "context_selector": ("context_selectors", "context_selector_version"),
}
_PARAMETERS = ("max_output_tokens", "temperature", "top_p", "seed")

Attempt = tuple[PlayedTurn, Json]  # with its audit record


def judge_audit(played: PlayedTurn, answer: ContractResult, earlier: list[Attempt]) -> list[Finding]:
    """`earlier` are the case's attempts so far."""
    return [
        *_record(played, answer.audit, [audit.get("attempt_id") for _, audit in earlier]),
        *_optional_fields(played, answer.audit),
        *_input_digest(played, answer.audit, earlier),
        *_digests(played, answer.audit),
        *_privacy(played, answer),
        *_telemetry(played, answer),
    ]


def _reported_model(played: PlayedTurn) -> Any:
    """None where there is no whole reply to say it."""
    if played.reply is None or played.reply.state == "failed":
        return None
    whole = played.reply.whole(played.provider)
    return whole.get("model") or whole.get("modelVersion")


def _record(played: PlayedTurn, audit: Json, attempt_ids: list[Any]) -> Iterator[Finding]:
    due = {
        "operation_id": played.request["operation_id"],
        "profile": played.request["model_profile"],
        "requested_model": played.profile["model"],
        "reported_model": _reported_model(played),
        "lossy": any(
            "lossy_summary" in s.turn.diagnostics for s in [played, *(s for s, _ in played.earlier)]
        ),
    }
    for name, value in due.items():
        if value is not None and audit.get(name) != value:
            yield broken(rules.AUDIT, f"$.audit.{name}", f"`{name}` is {audit.get(name)!r}, not {value!r}")
    if audit.get("attempt_id") in (None, "", due["operation_id"], *attempt_ids):
        yield broken(rules.AUDIT, "$.audit.attempt_id", "the attempt has no id of its own")
    if not audit.get("adapter_version"):
        yield broken(rules.AUDIT, "$.audit.adapter_version", "the adapter's version is missing")
    if _time(audit.get("started_at")) != _time(played.call["now"]):
        yield broken(rules.AUDIT, "$.audit.started_at", f"the attempt started at {played.call['now']}")
    for name in _PARAMETERS:
        recorded, value = _at(audit, "parameters", name), played.parameters.get(name)
        is_right = (_at(recorded, "set"), _at(recorded, "value")) == (value is not None, value)
        if not is_right and name != played.turn.may_report:
            state = "unset" if value is None else f"set to {value}"
            yield broken(rules.AUDIT, f"$.audit.parameters.{name}", f"`{name}` is not recorded as {state}")


def _optional_fields(played: PlayedTurn, audit: Json) -> Iterator[Finding]:
    """A record need not have them. One that does is held to them."""
    if (reply := played.reply) is None:
        return
    due: Json = {"http_status": reply.status}
    if reply.state != "failed":
        due["tool_calls"] = [
            {"name": c["name"], "arguments_valid": reply.arguments_valid} for c in reply.calls
        ]
    if reply.usage:
        due |= {"input_tokens": reply.usage.input, "output_tokens": reply.usage.output}
    for name, value in due.items():
        if value is not None and audit.get(name) not in (None, value):
            yield broken(rules.AUDIT, f"$.audit.{name}", f"`{name}` is {audit[name]!r}, not {value!r}")


def _input_digest(played: PlayedTurn, audit: Json, earlier: list[Attempt]) -> Iterator[Finding]:
    if (digest := audit.get("input_digest")) is None:
        return
    if played.call.get("digest_key") and not str(digest).startswith("hmac-sha256:"):
        yield broken(rules.DIGESTS, "$.audit.input_digest", "there is a key, and the digest is not keyed")
    for before, record in earlier:
        if record.get("input_digest") == digest and before.request["messages"] != played.request["messages"]:
            yield broken(rules.DIGESTS, "$.audit.input_digest", "other messages had the same digest")


def _time(text: Any) -> datetime | None:
    try:
        return datetime.fromisoformat(text)
    except (TypeError, ValueError):
        return None


def _at(value: Any, *names: str) -> Any:
    for name in names:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _digests(played: PlayedTurn, audit: Json) -> Iterator[Finding]:
    for name, (kind, field) in _ASSETS.items():
        if (content := played.asset(kind, field)) is None:
            continue
        if _at(audit, name, "version") != played.request[field]:
            yield broken(rules.AUDIT, f"$.audit.{name}.version", f"the version is {played.request[field]}")
        canonical, key = rfc8785.dumps(content), played.call.get("digest_key")
        digest = f"sha256:{hashlib.sha256(canonical).hexdigest()}"
        if key:
            digest = f"hmac-sha256:{hmac.new(bytes.fromhex(key), canonical, hashlib.sha256).hexdigest()}"
        if _at(audit, name, "digest") != digest:
            message = f"the {'keyed ' if key else ''}digest of its canonical content is {digest}"
            yield broken(rules.DIGESTS, f"$.audit.{name}.digest", message)


def _privacy(played: PlayedTurn, answer: ContractResult) -> Iterator[Finding]:
    secrets = [*played.call["keys"], *filter(None, [played.call.get("digest_key")])]
    for name in ("audit", "metric_labels", "otel"):
        written = json.dumps(getattr(answer, name))
        for what, values in (("text of the conversation", played.texts()), ("a key", secrets)):
            if any(json.dumps(value)[1:-1] in written for value in values):
                yield broken(rules.PRIVATE, f"$.{name}", f"it holds {what}")


def _telemetry(played: PlayedTurn, answer: ContractResult) -> Iterator[Finding]:
    reply = played.reply.whole(played.provider) if played.reply else {}
    ids = [
        played.request["operation_id"],
        answer.audit.get("attempt_id"),
        reply.get("id"),
        reply.get("responseId"),
    ]
    if not answer.metric_labels:
        yield broken(rules.TELEMETRY, "$.metric_labels", "there are no labels")
    for label, value in answer.metric_labels.items():
        if value in ids:
            yield broken(
                rules.TELEMETRY, "$.metric_labels", f"`{label}` is an id, so each value is a new series"
            )
    usage = played.reply.usage if played.reply else None
    due = {
        "gen_ai.request.model": played.profile["model"],
        "gen_ai.request.max_tokens": played.parameters["max_output_tokens"],
        "gen_ai.request.temperature": None
        if played.turn.may_report
        else played.parameters.get("temperature"),
        "gen_ai.response.model": _reported_model(played),
        "gen_ai.usage.input_tokens": usage and usage.input,
        "gen_ai.usage.output_tokens": usage and usage.output,
    }
    for name, expected in due.items():
        if expected is not None and answer.otel.get(name) != expected:
            yield broken(rules.TELEMETRY, "$.otel", f"`{name}` should be {expected!r}")
