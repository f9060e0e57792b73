"""The gateway's TOML file."""

import os
import re
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from wirerelay.canonical.names import Format
from wirerelay.errors import ConversionError
from wirerelay.options import Options
from wirerelay.wire.files import FileError, load_toml

HeaderName = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]+\Z")]
HeaderValue = Annotated[str, Meta(pattern=r"^[ -~]*\Z")]


class ConfigError(Exception):
    pass


class _Keyed(Struct, kw_only=True, forbid_unknown_fields=True, dict=True):
    key: str = ""
    key_env: str | None = None  # the environment variable that holds the key

    def __post_init__(self) -> None:
        if self.key_env:
            self.key = os.environ.get(self.key_env, "").strip()
            if not self.key:
                raise ValueError(f"the environment variable {self.key_env} is not set")
        if not re.fullmatch("[!-~]*", self.key):
            raise ValueError("a key is printable ASCII without spaces")


class Upstream(_Keyed, kw_only=True):
    models: list[str]  # globs of the names that clients use
    format: Format
    url: Annotated[str, Meta(pattern=r"^https?://[^/?#\s]+[^?#\s]*\Z")]  # up to and with the API's version
    strip_prefix: str = ""
    model: str | None = None  # in place of the client's
    headers: dict[HeaderName, HeaderValue] = {}
    options: dict[str, Any] = {}

    def __post_init__(self) -> None:
        super().__post_init__()
        try:
            _ = self.conversion
        except ConversionError as error:
            raise ValueError(f"options: {error}") from None

    @cached_property
    def conversion(self) -> Options:
        return Options.from_fields(self.options)

    def own_name(self, model: str) -> str:
        return self.model or model.removeprefix(self.strip_prefix)


class Config(_Keyed, kw_only=True):
    upstream: Annotated[list[Upstream], Meta(min_length=1)]
    media_hosts: list[str] = []  # `host` or `host:port`
    timeout: Annotated[float, Meta(gt=0, le=86400)] = 600  # seconds that a provider may be silent

    def upstream_for(self, model: str) -> Upstream | None:
        return next((u for u in self.upstream if any(fnmatchcase(model, glob) for glob in u.models)), None)


def load_config(path: Path) -> Config:
    try:
        return msgspec.convert(load_toml(path), Config)
    except FileError as error:
        raise ConfigError(str(error)) from None
    except msgspec.ValidationError as error:
        raise ConfigError(f"{path}: {error}") from None
