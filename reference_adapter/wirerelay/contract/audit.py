"""The record of one attempt. It holds versions, digests and counts: no text of anyone's, and no secret."""

import json
from datetime import datetime
from functools import cache
from importlib.metadata import version
from typing import Any
from uuid import uuid4

import msgspec
from msgspec import Struct

from wirerelay.contract.assets import Assets, Kind, digest, digest_bytes
from wirerelay.contract.encoding import Encoded
from wirerelay.contract.plan import Plan
from wirerelay.contract.request import Generation, set_parameters
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import Format, Json
from wirerelay.model.reply import StopState

_OTEL_PROVIDERS = {"google": "gcp.gemini"}
_OTEL_PARAMETERS = {"max_output_tokens": "max_tokens"} | {
    name: name for name in ("temperature", "top_p", "top_k", "seed", "presence_penalty", "frequency_penalty")
}


class Versioned(Struct, frozen=True):
    version: str
    digest: str


class Parameter(Struct, frozen=True, omit_defaults=True):
    set: bool
    value: Any = None  # of `stop`, which is text, the digest
    source: str | None = None  # `request` or `profile`


class CalledTool(Struct, frozen=True):
    name: str | None  # None for a name outside the toolset, which is the model's own text
    arguments_valid: bool


class Audit(Struct, frozen=True, kw_only=True):
    operation_id: str
    attempt_id: str
    started_at: datetime
    adapter_version: str
    profile: str
    provider: str
    format: Format
    requested_model: str
    prompt: Versioned | None
    schema: Versioned | None
    toolset: Versioned | None
    context_selector: Versioned | None
    input_digest: str  # of the request's messages, so the same with any provider
    body_digest: str  # of the bytes to send, earlier turns included
    parameters: dict[str, Parameter]
    continuation: str
    lossy: bool
    diagnostics: list[str]  # their codes
    # The rest is known once there is an outcome.
    http_status: int | None = None
    duration_ms: int | None = None
    reported_model: str | None = None
    response_id: str | None = None
    state: StopState | None = None
    raw_stop: str | None = None
    output_valid: bool | None = None
    error: str | None = None
    retryable: bool | None = None
    tool_calls: list[CalledTool] | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def metric_labels(self) -> dict[str, str]:
        """Only values that the deployment or this library lists: no id, and nothing that a provider chose."""
        return {
            "profile": self.profile,
            "provider": self.provider,
            "format": self.format,
            "model": self.requested_model,
            "state": self.state or "prepared",
        }

    def otel_attributes(self) -> Json:
        """Span attributes under the names of OpenTelemetry's GenAI conventions."""
        is_google = codec_of(self.format).vendor == "google"
        attributes = {
            "gen_ai.operation.name": "generate_content" if is_google else "chat",
            "gen_ai.provider.name": _OTEL_PROVIDERS.get(self.provider, self.provider),
            "gen_ai.output.type": "json" if self.schema else "text",
            "gen_ai.request.model": self.requested_model,
            **{
                f"gen_ai.request.{theirs}": self.parameters[ours].value
                for ours, theirs in _OTEL_PARAMETERS.items()
            },
            "gen_ai.response.model": self.reported_model,
            "gen_ai.response.id": self.response_id,
            "gen_ai.response.finish_reasons": [self.raw_stop] if self.raw_stop else None,
            "gen_ai.usage.input_tokens": self.input_tokens,
            "gen_ai.usage.output_tokens": self.output_tokens,
            "error.type": self.error,
        }
        return {name: value for name, value in attributes.items() if value is not None}


def begin_audit(plan: Plan, encoded: Encoded, assets: Assets, key: bytes | None, now: datetime) -> Audit:
    request, profile = plan.request, plan.profile

    def versioned(kind: Kind, name: str | None) -> Versioned | None:
        return Versioned(name, digest(assets.get(kind, name), key)) if name else None

    return Audit(
        operation_id=request.operation_id,
        attempt_id=str(uuid4()),
        started_at=now,
        adapter_version=_adapter_version(),
        profile=request.model_profile,
        provider=profile.provider,
        format=profile.format,
        requested_model=profile.model,
        prompt=versioned("prompts", request.prompt_version),
        schema=versioned("schemas", request.output_schema_id),
        toolset=versioned("toolsets", request.toolset_id),
        context_selector=versioned("context_selectors", request.context_selector_version),
        input_digest=_input_digest(plan, key),
        body_digest=digest_bytes(encoded.body, key),
        parameters=_parameters(plan, key),
        continuation=plan.past.mode,
        lossy=plan.is_lossy,
        diagnostics=[notice.code for notice in encoded.notices],
    )


def _input_digest(plan: Plan, key: bytes | None) -> str:
    def exact(digits: str) -> int | str:
        """RFC 8785 has no number past 2**53, and advises text."""
        return int(digits) if abs(int(digits)) < 2**53 else digits

    return digest(json.loads(msgspec.json.encode(plan.request.messages), parse_int=exact), key)


def _parameters(plan: Plan, key: bytes | None) -> dict[str, Parameter]:
    recorded = dict.fromkeys(Generation.__struct_fields__, Parameter(set=False))
    requested = set_parameters(plan.request.generation)
    for name, value in plan.parameters.items():
        shown = digest(value, key) if name == "stop" else msgspec.to_builtins(value)
        recorded[name] = Parameter(True, shown, "request" if name in requested else "profile")
    return recorded


@cache
def _adapter_version() -> str:
    return f"wirerelay {version('wireproof')}"
