"""A contract case is a short conversation. Each turn says how it differs from `defaults.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct, field

from wireproof import inputs
from wireproof.core.payload import Json
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS, Format
from wireproof.results import CONTRACT, CaseInfo

FOLDER = Path(__file__).parent


class Turn(Struct, forbid_unknown_fields=True):
    request: Json = {}
    call: Json = {}  # changes to the rest of the call, for this turn alone
    given: list[Literal["handle", "snapshot"]] = []  # from the last turn that had them
    damage: Literal["flip", "cut", "newer"] | None = None  # to the snapshot
    day: int = 0
    reply: str | None = None

    # What is expected, beside all that follows from the call itself.
    refusal: str | None = None
    capability: str | list[str] = []
    may_report: str | None = None  # in place of the refusal, a diagnostic that names this parameter will do
    diagnostics: list[str] = []
    rebuilt: bool = False  # the handle cannot be used, so its snapshot is
    snapshot_refusal: str | None = None

    @property
    def missing(self) -> list[str]:
        return [self.capability] if isinstance(self.capability, str) else self.capability


class ContractCase(Struct, forbid_unknown_fields=True):
    why: str
    written: list[Json] = field(name="turns")
    providers: list[Format] = field(default_factory=lambda: list(FORMATS))
    profile: Json = {}
    call: Json = {}
    id: str = ""

    def info(self) -> CaseInfo:
        return CaseInfo(CONTRACT, why=self.why)

    def turns(self, provider: Format) -> list[Turn]:
        return msgspec.convert(for_format(self.written, provider), list[Turn])


def load_case(path: Path, case_id: str) -> ContractCase:
    try:
        case = msgspec.convert(inputs.load_yaml(path, trusted=True), ContractCase)
    except msgspec.ValidationError as error:
        raise SetupError(f"{path}: {error}") from None
    case.id = case_id
    return case


@cache
def shipped(name: str) -> Any:
    """A data file of this package. It is shared: `for_format` gives a copy."""
    return inputs.load_yaml(FOLDER / f"{name}.yaml", trusted=True)


def for_format(value: Any, provider: Format) -> Any:
    """Anywhere, `{by_format: {chat: a, others: b}}` stands for the provider's own value."""
    if isinstance(value, list):
        return [for_format(item, provider) for item in value]
    if not isinstance(value, dict):
        return value
    if "by_format" in value:
        return for_format(value["by_format"].get(provider, value["by_format"].get("others")), provider)
    return {name: for_format(item, provider) for name, item in value.items()}


def patched(base: Any, patch: Any) -> Any:
    """A JSON merge patch (RFC 7396): objects merge, and null removes."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(base) if isinstance(base, dict) else {}
    for name, value in patch.items():
        if value is None:
            merged.pop(name, None)
        else:
            merged[name] = patched(merged.get(name), value)
    return merged
