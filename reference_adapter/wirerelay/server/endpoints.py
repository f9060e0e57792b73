"""URLs, credentials and token counts, on the client's side and on the provider's, from each format's `Endpoint`."""

from aiohttp import web

from wirerelay.codec.http import Endpoint, Operation, TokenCounter
from wirerelay.errors import PayloadError
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import FORMATS, Format
from wirerelay.options import Options
from wirerelay.server.config import Upstream
from wirerelay.wire import jsontext


def operation_of(request: web.Request) -> tuple[Format, Operation | None]:
    """A URL that no format has is answered in the first."""
    for format in FORMATS if request.method == "POST" else ():
        endpoint = codec_of(format).endpoint
        for version in filter(request.path.startswith, endpoint.versions):
            if operation := endpoint.operation(request.path.removeprefix(version), request.query):
                return format, operation
    return FORMATS[0], None


def given_keys(request: web.Request) -> list[str]:
    in_headers = (codec_of(format).endpoint.given_key(request.headers) for format in FORMATS)
    return [*in_headers, request.query.get("key", "")]


def provider_headers(
    upstream: Upstream, client: Endpoint, request: web.Request, options: Options
) -> dict[str, str]:
    """The client's own key never goes upstream."""
    provider = codec_of(upstream.format).endpoint
    headers = provider.headers(options)
    if upstream.key:
        headers[provider.key_header] = (
            "Bearer " if provider.key_header == "authorization" else ""
        ) + upstream.key
    for name in provider.feature_headers:
        if name in client.feature_headers and name in request.headers:
            headers[name] = ",".join(request.headers.getall(name))
    return headers | {name.lower(): value for name, value in upstream.headers.items()}


def convert_count(data: bytes, provider: TokenCounter, client: TokenCounter) -> bytes:
    """Raises `PayloadError`."""
    if provider is client:
        return data
    body = jsontext.load(data)
    count = body.get(provider.field) if isinstance(body, dict) else None
    if not isinstance(count, int):
        raise PayloadError("it holds no count")
    return jsontext.encode(client.envelope | {client.field: count})
