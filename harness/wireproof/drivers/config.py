"""The TOML file that names a process or a gateway. docs/adapters.md describes it."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from wireproof.drivers.base import Identity
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS, OPT_IN, PAIR_ADVICE, Format, pairs_matching
from wireproof.inputs import load_toml

Seconds = Annotated[float, Meta(gt=0, le=3600)]
Command = Annotated[list[str], Meta(min_length=1)]
HeaderName = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]+\Z")]
HeaderValue = Annotated[str, Meta(pattern=r"^[ -~]*\Z")]
UrlPath = Annotated[str, Meta(pattern=r"^(/[!-~]*)?\Z")]

CLIENT_KEY = "sk-wireproof-client"
PLACEHOLDER = re.compile(r"\{(\{[a-z_]+\})\}|\{([a-z_]+)\}")


class _Table(Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class ProcessTable(_Table, kw_only=True):
    command: Command
    env: dict[str, str] = {}
    start_timeout: Seconds = 60


class ProviderTable(_Table, kw_only=True):
    """How a request is steered to one provider format."""

    model: str | None = None
    key: HeaderValue | None = None
    headers: dict[HeaderName, HeaderValue] = {}
    prefix: UrlPath = ""


class ClientTable(_Table, kw_only=True):
    prefix: UrlPath = ""
    headers: dict[HeaderName, HeaderValue] = {}


class GatewayTable(_Table, kw_only=True):
    command: Command | None = None
    url: str = "http://127.0.0.1:{port}"
    provider_port: Annotated[int, Meta(ge=0, le=65535)] = 0
    env: dict[str, str] = {}
    start_timeout: Seconds = 120
    config: str | None = None
    config_name: Annotated[str, Meta(pattern=r"^\w[\w.-]*\Z")] = "config"
    key: HeaderValue = CLIENT_KEY
    headers: dict[HeaderName, HeaderValue] = {}
    model: str = "{format}/{model}"
    providers: dict[Format, ProviderTable] = {}
    clients: dict[Format, ClientTable] = {}
    lanes: Annotated[int, Meta(ge=1, le=64)] = 1
    patience: Seconds = 3
    retries: bool = False
    loss_header: HeaderName | None = None
    manifest: list[str] = []


class AdapterFile(_Table, kw_only=True):
    name: str | None = None
    version: str | None = None
    configuration: str | None = None
    reference: bool = False
    pairs: Annotated[list[str], Meta(min_length=1)] | None = None
    process: ProcessTable | None = None
    gateway: GatewayTable | None = None

    def identity(self, path: Path) -> Identity:
        driver, manifest = ("gateway", self.gateway.manifest) if self.gateway else ("process", [])
        name = self.name or path.stem
        return Identity(name, driver, self.version, self.reference, self.configuration, manifest)


def load_adapter_file(path: Path) -> AdapterFile:
    try:
        file = msgspec.convert(load_toml(path), AdapterFile)
    except msgspec.ValidationError as error:
        raise SetupError(f"{path}: {str(error).replace('`$.', '`')}{_advice(str(error))}") from None
    if (file.process is None) == (file.gateway is None):
        raise SetupError(f"{path}: give either a [process] or a [gateway] table; `wireproof init` writes one")
    return file


def _advice(problem: str) -> str:
    if "unknown field" in problem:
        tables: dict[str, Any] = {
            "$.gateway.providers": ProviderTable,
            "$.gateway.clients": ClientTable,
            "$.gateway": GatewayTable,
            "$.process": ProcessTable,
        }
        table = next((table for place, table in tables.items() if place in problem), AdapterFile)
        return f"; the keys there are {', '.join(table.__struct_fields__)}"
    if "Invalid enum value" in problem:
        return f"; the formats are {', '.join(FORMATS)}"
    return '; write it as a list, such as ["node", "main.js"]' if problem.endswith(".command`") else ""


def pairs_named(patterns: list[str] | None, where: str) -> frozenset[tuple[Format, Format]]:
    """`chat:messages`, with `*` for any format but those that must be named. None is `*:*`."""
    pairs: set[tuple[Format, Format]] = set()
    for pattern in ["*:*"] if patterns is None else patterns:
        client, _, provider = pattern.partition(":")
        named = pairs_matching(client, provider)
        if not named:
            raise SetupError(f"{where}: unknown pair {pattern!r}: {PAIR_ADVICE}")
        pairs |= {
            (c, p)
            for c, p in named
            if (c == client or c not in OPT_IN) and (p in (client, provider) or p not in OPT_IN)
        }
    return frozenset(pairs)


def fill(template: str, values: Mapping[str, object], where: str) -> str:
    """Replaces each `{name}` in one pass, so that a value is never read as a template. `{{name}}` is literal."""

    def value(match: re.Match[str]) -> str:
        if match[2] and match[2] not in values:
            known = ", ".join(f"{{{name}}}" for name in values)
            raise SetupError(f"{where}: unknown placeholder {match[0]}; here you can use {known}")
        return match[1] or str(values[match[2]])

    return PLACEHOLDER.sub(value, template)
