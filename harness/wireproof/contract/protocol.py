"""An adapter's answer to one `contract` call. It may hold further fields."""

from typing import Any

from msgspec import Struct

from wireproof.core.payload import Json


class Refusal(Struct):
    code: str
    message: str
    capability: str | None = None
    capabilities: list[str] = []


class WireRequest(Struct):
    path: str
    headers: dict[str, str]
    body: Json


class Diagnostic(Struct):
    code: str
    path: str = ""
    message: str = ""


class Tokens(Struct):
    input: int | None = None  # None: the provider did not say
    output: int | None = None


class Call(Struct):
    id: str
    name: str
    arguments: Any


class Problem(Struct):
    code: str
    retryable: bool | None = None


class Outcome(Struct):
    state: str
    raw_stop: str | None = None
    text: str = ""
    output: Any = None
    output_errors: list[str] = []
    calls: list[Call] = []
    error: Problem | None = None
    usage: Tokens | None = None
    conversation_usage: Tokens | None = None


class ContractResult(Struct):
    refusal: Refusal | None = None
    request: WireRequest | None = None
    diagnostics: list[Diagnostic] = []
    audit: Json = {}
    metric_labels: dict[str, str] = {}
    otel: Json = {}
    outcome: Outcome | None = None
    handle: Any = None
    snapshot: Json | None = None
    transcript: list[Json] | None = None
    snapshot_refusal: Refusal | None = None

    def __post_init__(self) -> None:
        if (self.refusal is None) == (self.request is None):
            raise ValueError("it has either `refusal` or `request`")
        snapshot = self.snapshot
        if snapshot is not None and (type(snapshot.get("version")), type(snapshot.get("sealed"))) != (
            int,
            str,
        ):
            raise ValueError("a snapshot has a whole number in `version` and text in `sealed`")
