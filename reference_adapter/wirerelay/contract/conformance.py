"""The contract as wireproof calls it: one JSON object in, and one out."""

import base64
import json
from contextlib import suppress
from datetime import datetime
from typing import Any

from msgspec import to_builtins

from wirerelay.contract import Assets, Audit, Contract, Deployment, Keyring, Outcome, Refusal
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import Json


def contract(call: Json) -> Json:
    try:
        return _attempt(call)
    except Refusal as refusal:
        return {"refusal": _refusal(refusal)}


def _attempt(call: Json) -> Json:
    contract = Contract(
        Deployment.parse(call["deployment"]),
        Assets(**call["assets"]),
        keyring=Keyring(*map(bytes.fromhex, call["keys"])),
        digest_key=bytes.fromhex(call["digest_key"]) if "digest_key" in call else None,
        clock=lambda: datetime.fromisoformat(call["now"]),
    )
    attempt = contract.prepare(
        call["request"],
        handle=call.get("handle"),
        snapshot=json.dumps(call["snapshot"]) if "snapshot" in call else None,
    )
    prepared = {
        "request": {"path": attempt.path, "headers": attempt.headers, "body": json.loads(attempt.body)},
        "diagnostics": to_builtins(attempt.diagnostics),
    }
    if "reply" not in call:
        return prepared | _audit(attempt.audit)
    body = call["reply"]["body"]
    if codec_of(attempt.audit.format).framing.reseal and isinstance(body, str):
        with suppress(ValueError):  # a binary stream comes in base64
            body = base64.b64decode(body, validate=True)
    outcome = attempt.outcome(body, status=call["reply"]["status"])
    return (
        prepared | _audit(outcome.audit) | _continuation(contract, outcome) | {"outcome": _outcome(outcome)}
    )


def _refusal(refusal: Refusal) -> Json:
    return {
        "code": refusal.code,
        "message": refusal.message,
        "capability": refusal.capability,
        "capabilities": refusal.capabilities,
    }


def _audit(audit: Audit) -> Json:
    return {
        "audit": to_builtins(audit),
        "metric_labels": audit.metric_labels(),
        "otel": audit.otel_attributes(),
    }


def _continuation(contract: Contract, outcome: Outcome) -> Json:
    kept: Json = {"handle": to_builtins(outcome.handle)}
    try:
        sealed = outcome.snapshot()
        return kept | {"snapshot": json.loads(sealed), "transcript": contract.transcript(sealed)}
    except Refusal as refusal:
        return kept | {"snapshot_refusal": _refusal(refusal)}


def _outcome(outcome: Outcome) -> Any:
    names = ("state", "raw_stop", "text", "output", "output_errors", "calls", "error", "conversation_usage")
    usage = outcome.usage and {"input": outcome.usage.input, "output": outcome.usage.output}
    return to_builtins({name: getattr(outcome, name) for name in names} | {"usage": usage})
