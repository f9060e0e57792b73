"""Turns a client's request into the HTTP call that steers it to one provider format and lane."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from wireproof.core.payload import Payload, to_json
from wireproof.drivers.base import ClientRequest
from wireproof.drivers.config import ClientTable, GatewayTable, ProviderTable, fill
from wireproof.errors import SetupError
from wireproof.formats.registry import FORMATS, Format

PROVIDER_KEY = "sk-wireproof-provider"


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


def steering(
    table: GatewayTable, provider: Format, model: str, lane: int, url: str, where: str, dialect: str = ""
) -> Steering:
    """`url` is the stand-in's, for this lane."""
    own = table.providers.get(provider) or ProviderTable()
    values = {
        "format": provider,
        "lane": lane,
        "provider": url,
        "provider_key": PROVIDER_KEY,
        "dialect": dialect,
    }
    return Steering(
        fill(own.model or table.model, {**values, "model": model}, f"{where}: model"),
        fill(own.key or table.key, values, f"{where}: key"),
        {
            name.lower(): fill(value, values, f"{where}: headers.{name}")
            for name, value in (table.headers | own.headers).items()
        },
        fill(own.prefix, values, f"{where}: prefix"),
    )


def call_for(client_request: ClientRequest, table: GatewayTable, steer: Steering) -> Call:
    client, http = (
        table.clients.get(client_request.client) or ClientTable(),
        FORMATS[client_request.client].http,
    )
    headers = {
        "content-type": "application/json",
        **http.headers(steer.key, client_request.api_version),
        **steer.headers,
    }
    headers |= {
        name.lower(): value for name, value in (*client.headers.items(), *client_request.headers.items())
    }
    body = client_request.body
    if not http.model_in_url and steer.alias != client_request.model:
        body = to_json(Payload(body).json | {"model": steer.alias})
    if client_request.count_tokens:
        body = to_json(http.count_body(Payload(body).json))
    path = (client_request.count_tokens and http.count_path(steer.alias)) or http.path(
        steer.alias, stream=client_request.stream
    )
    return Call(steer.prefix + client.prefix + path, headers, body, steer.alias)
