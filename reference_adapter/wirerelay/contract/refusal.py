"""What the contract can say: no, or yes with a remark. A caller's bad value is a refusal too."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from wirerelay.errors import PayloadError
from wirerelay.wire import files, jsontext

RefusalCode = Literal[
    "invalid_request",
    "invalid_deployment",
    "invalid_asset",
    "invalid_key",
    "unknown_profile",
    "unknown_asset",
    "asset_changed",
    "unsupported_capability",
    "unsupported_parameter",
    "unsupported_role",
    "unsupported_content",
    "tool_result_mismatch",
    "storage_forbidden",
    "handle_not_stored",
    "handle_expired",
    "continuation_mismatch",
    "snapshot_unavailable",
    "snapshot_too_large",
    "snapshot_tampered",
    "snapshot_wrong_key",
    "snapshot_too_new",
    "no_output",
]
NoticeCode = Literal[
    "preference_unmet",
    "role_mapped",
    "signature_missing",
    "lossy_summary",
    "rebuilt_from_snapshot",
    "model_changed",
    "tool_arguments_replaced",
]
T = TypeVar("T")


class Refusal(Exception):
    """`code` is stable. `capabilities` are all that an `unsupported_capability` misses, and `capability` the first."""

    def __init__(self, code: RefusalCode, message: str, *capabilities: str) -> None:
        super().__init__(code, message, *capabilities)
        self.code, self.message, self.capabilities = code, message, list(capabilities)
        self.capability = capabilities[0] if capabilities else None

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class Notice(Struct, frozen=True):
    """A diagnostic. `path` is a place in the request."""

    code: NoticeCode
    path: str
    message: str


def lacking(capability: str, why: str) -> Refusal:
    return Refusal("unsupported_capability", f"`{capability}` is required, but {why}", capability)


def raise_together(refusals: Sequence[Refusal]) -> None:
    """Every missing capability in one refusal, each with its first reason. Otherwise the first of them, if any."""
    reasons: dict[str, str] = {}
    for refusal in refusals:
        if refusal.capability:
            reasons.setdefault(refusal.capability, refusal.message)
    if reasons:
        raise Refusal("unsupported_capability", "; ".join(reasons.values()), *reasons)
    if refusals:
        raise refusals[0]


def read_text(path: Path, code: RefusalCode) -> str:
    try:
        return files.read_text(path)
    except files.FileError as error:
        raise Refusal(code, str(error)) from None


def typed(value: object, type: type[T], code: RefusalCode, name: str) -> T:
    """`value` is JSON text, plain objects, or already of the type, whose constructor checks nothing."""
    try:
        data = jsontext.to_bytes(value).decode("utf-8-sig").encode()
        jsontext.check_limits(data)
        return msgspec.json.decode(data, type=type)
    except (PayloadError, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(code, f"{name}: {error}") from None
