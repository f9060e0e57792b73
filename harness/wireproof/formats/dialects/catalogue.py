"""The dialects that ship, each a file of `profiles/dialects`."""

import tomllib
from contextlib import suppress
from functools import cache
from importlib import resources
from urllib.parse import urlsplit

from wireproof import profiles
from wireproof.formats.dialects.file import Dialect, matches
from wireproof.formats.dialects.parsing import parse

DialectLike = Dialect | str | None

_FOLDER = resources.files(profiles) / "dialects"


@cache
def shipped_names() -> list[str]:
    return sorted(
        file.name.removesuffix(".toml") for file in _FOLDER.iterdir() if file.name.endswith(".toml")
    )


@cache
def shipped(name: str) -> Dialect:
    if name not in shipped_names():
        raise ValueError(f"unknown dialect {name!r}: use one of {', '.join(shipped_names())}")
    return parse(tomllib.loads((_FOLDER / f"{name}.toml").read_text("utf-8")), name)


def _host(dialect: DialectLike) -> Dialect | None:
    if dialect is None or isinstance(dialect, Dialect):
        return dialect
    if str(dialect).lower().endswith(".toml"):
        raise ValueError(f"a dialect's file is read first: give `wireproof.load_dialect({str(dialect)!r})`")
    return shipped(str(dialect).strip().lower())


def resolve(dialect: DialectLike, format: str) -> Dialect | None:
    """Raises `ValueError` for an unknown name, or a host that does not serve the format."""
    host = _host(dialect)
    if host and format not in host.endpoints:
        raise ValueError(f"the dialect {host.name} is one of {' and '.join(host.endpoints)}, not of {format}")
    return host


def served(dialect: DialectLike, format: str) -> Dialect | None:
    """The dialect, if it has that format."""
    host = _host(dialect)
    return host if host and format in host.endpoints else None


def at_url(url: str, format: str) -> str | None:
    """The name of the shipped dialect that serves this format there."""
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        address = parts.netloc.rpartition("@")[2].removesuffix(":443") + parts.path
        hosts = (host for host in map(shipped, shipped_names()) if format in host.endpoints)
        return next((host.name for host in hosts if matches(address, host.urls)), None)
    return None
