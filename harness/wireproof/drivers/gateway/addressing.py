"""Turns a client's request into the HTTP call that steers it to one provider format and lane."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from wireproof.drivers.base import Ask
from wireproof.drivers.config import ClientTable, GatewayTable, ProviderTable, fill
from wireproof.errors import SetupError
from wireproof.formats.names import Format
from wireproof.formats.payload import Payload
from wireproof.suite.framing import to_json

PROVIDER_KEY = "sk-wireproof-provider"

_PATHS: dict[Format, str] = {
    "chat": "/v1/chat/completions",
    "responses": "/v1/responses",
    "messages": "/v1/messages",
    "interactions": "/v1beta/interactions",
}
_COUNT_PATHS: dict[Format, str] = {
    "responses": "/v1/responses/input_tokens",
    "messages": "/v1/messages/count_tokens",
}


class Call(NamedTuple):
    path: str
    headers: dict[str, str]
    body: bytes
    alias: str  # the gateway's name for the model


class Steering(NamedTuple):
    """What chooses one provider format in one lane."""

    alias: str
    key: str
    headers: dict[str, str]
    prefix: str


def check_loopback(url: str, where: str) -> tuple[str, int]:
    """The host and the port."""
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        is_plain = parts.scheme == "http" and not (parts.query or parts.fragment or "@" in parts.netloc)
        if is_plain and (host == "localhost" or ip_address(host).is_loopback):
            return host, parts.port or 80
    except ValueError:
        pass
    raise SetupError(f"{where}: `url` must be plain HTTP on loopback, such as http://127.0.0.1:4000")


def steering(table: GatewayTable, provider: Format, model: str, lane: int, url: str, where: str) -> Steering:
    """`url` is the stand-in's, for this lane."""
    own = table.providers.get(provider) or ProviderTable()
    values = {"format": provider, "lane": lane, "provider": url, "provider_key": PROVIDER_KEY}
    return Steering(
        fill(own.model or table.model, {**values, "model": model}, f"{where}: model"),
        fill(own.key or table.key, values, f"{where}: key"),
        {
            name.lower(): fill(value, values, f"{where}: headers.{name}")
            for name, value in (table.headers | own.headers).items()
        },
        fill(own.prefix, values, f"{where}: prefix"),
    )


def can_count(client: Format) -> bool:
    return client == "gemini" or client in _COUNT_PATHS


def call_for(ask: Ask, table: GatewayTable, steer: Steering) -> Call:
    client = table.clients.get(ask.client) or ClientTable()
    headers = {"content-type": "application/json", **_key_headers(ask, steer.key), **steer.headers}
    headers |= {name.lower(): value for name, value in (*client.headers.items(), *ask.headers.items())}
    body = ask.body
    if ask.client != "gemini" and steer.alias != ask.model:
        body = to_json(Payload(body).json | {"model": steer.alias})
    return Call(steer.prefix + client.prefix + _path(ask, steer.alias), headers, body, steer.alias)


def _key_headers(ask: Ask, key: str) -> dict[str, str]:
    if ask.client == "messages":
        return {"x-api-key": key, "anthropic-version": ask.api_version}
    if ask.client in ("gemini", "interactions"):
        return {"x-goog-api-key": key}
    return {"authorization": f"Bearer {key}"}


def _path(ask: Ask, alias: str) -> str:
    if ask.client != "gemini":
        return (_COUNT_PATHS if ask.count_tokens else _PATHS)[ask.client]
    method = "streamGenerateContent?alt=sse" if ask.stream else "generateContent"
    return f"/v1beta/models/{quote(alias, safe='/,')}:{'countTokens' if ask.count_tokens else method}"
