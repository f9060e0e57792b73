"""The gateway's TOML file."""

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from yarl import URL

from wirerelay.errors import ConversionError
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import Format
from wirerelay.options import Options
from wirerelay.server.masking import Secrets
from wirerelay.wire.files import FileError, load_toml

HeaderName = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]+\Z")]
HeaderValue = Annotated[str, Meta(pattern=r"^[ -~]*\Z")]

# Any other header may hold a credential.
_PUBLIC_HEADERS = frozenset(
    (
        *("accept", "accept-encoding", "content-type", "user-agent", "http-referer", "x-title"),
        *("anthropic-version", "anthropic-beta", "openai-beta", "api-revision"),
    )
)
_SCHEME = re.compile(r"^(bearer|basic|token|api-?key|key) +", re.IGNORECASE)


class ConfigError(Exception):
    pass


class _Keyed(Struct, kw_only=True, forbid_unknown_fields=True, dict=True):
    key: str = ""
    key_env: str | None = None  # the environment variable that holds the key

    def __post_init__(self) -> None:
        if self.key_env:
            self.key = os.environ.get(self.key_env, "").strip()
            if not self.key:
                is_name = self.key_env.isidentifier() and self.key_env.isupper()  # or is it the key itself?
                raise ValueError(
                    f"the environment variable {self.key_env if is_name else 'in `key_env`'} is not set"
                )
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
            has_user = URL(self.url).user is not None
        except ValueError:
            raise ValueError("`url` is not a URL") from None
        sends_key = self.key and codec_of(self.format).endpoint.key_header == "authorization"
        if has_user and (sends_key or "authorization" in map(str.lower, self.headers)):
            raise ValueError("the credentials in `url` and the key would both be the Authorization header")
        try:
            _ = self.conversion
        except ConversionError as error:
            raise ValueError(f"options: {error}") from None

    @cached_property
    def conversion(self) -> Options:
        return Options.from_fields(self.options)

    def secrets(self) -> Iterator[str]:
        yield self.key
        for name, value in self.headers.items():
            if name.lower() not in _PUBLIC_HEADERS:
                yield _SCHEME.sub("", value.strip())
        url = URL(self.url)
        yield url.password or url.user or ""

    def own_name(self, model: str) -> str:
        return self.model or model.removeprefix(self.strip_prefix)


class Config(_Keyed, kw_only=True):
    upstream: Annotated[list[Upstream], Meta(min_length=1)]
    media_hosts: list[str] = []  # `host` or `host:port`
    timeout: Annotated[float, Meta(gt=0, le=86400)] = 600  # seconds that a provider may be silent

    @cached_property
    def secrets(self) -> Secrets:
        return Secrets([self.key, *(secret for upstream in self.upstream for secret in upstream.secrets())])

    def upstream_for(self, model: str) -> Upstream | None:
        return next((u for u in self.upstream if any(fnmatchcase(model, glob) for glob in u.models)), None)


def load_config(path: Path) -> Config:
    try:
        return msgspec.convert(load_toml(path), Config)
    except FileError as error:
        raise ConfigError(str(error)) from None
    except msgspec.ValidationError as error:
        raise ConfigError(f"{path}: {error}") from None
