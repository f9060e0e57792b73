"""The deployment file: which model plays each role, and what may be kept."""

from os import PathLike
from pathlib import Path
from typing import Annotated

from msgspec import UNSET, Meta

from wirerelay.codec import Codec
from wirerelay.contract.refusal import Refusal, typed
from wirerelay.contract.request import Closed, Count, Generation, Name
from wirerelay.contract.support import NAMES
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import Format
from wirerelay.profiles.dialects import DialectName
from wirerelay.wire.files import FileError, load_toml

MAX_SNAPSHOT_BYTES = 32 * 1024 * 1024


class Profile(Closed, frozen=True):
    provider: Name
    format: Format
    model: Name
    max_output_tokens: Count
    capabilities: list[str] | None = None
    parameters: Generation = Generation()
    # Anthropic's header, or the first step of Google's path.
    api_version: Annotated[str, Meta(pattern=r"\A[a-z0-9-]+\Z")] | None = None
    dialect: DialectName = "openai"
    retention_days: Annotated[float, Meta(gt=0, le=36500)] | None = None

    @property
    def codec(self) -> Codec:
        return codec_of(self.format)

    def __post_init__(self) -> None:
        if unknown := set(self.capabilities or ()) - NAMES:
            raise ValueError(f"`{min(unknown)}` is no capability; there are {', '.join(sorted(NAMES))}")
        if self.parameters.max_output_tokens is not UNSET:
            raise ValueError("`max_output_tokens` belongs to the profile itself, not to its parameters")


class DataPolicy(Closed, frozen=True):
    provider_storage: bool = False
    max_snapshot_bytes: Annotated[int, Meta(ge=1, le=MAX_SNAPSHOT_BYTES)] = 4 * 1024 * 1024


class _Outline(Closed, frozen=True):
    profiles: dict[str, dict[str, object]]
    data_policy: DataPolicy = DataPolicy()


class Deployment(Closed, frozen=True):
    profiles: dict[str, Profile]
    data_policy: DataPolicy = DataPolicy()

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Deployment":
        try:
            fields = load_toml(Path(path))
        except FileError as error:
            raise Refusal("invalid_deployment", str(error)) from None
        return cls.parse(fields, name=str(path))

    @classmethod
    def parse(cls, fields: object, *, name: str = "the deployment") -> "Deployment":
        """From the file's content as plain objects."""
        outline = typed(fields, _Outline, "invalid_deployment", name)
        profiles = {
            role: typed(profile, Profile, "invalid_deployment", f"{name}: profile `{role}`")
            for role, profile in outline.profiles.items()
        }
        return cls(profiles, outline.data_policy)

    def profile(self, name: str) -> Profile:
        if name not in self.profiles:
            raise Refusal("unknown_profile", f"no profile `{name}`; there are: {', '.join(self.profiles)}")
        return self.profiles[name]
