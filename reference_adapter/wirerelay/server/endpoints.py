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
    version, _, rest = request.path[1:].partition("/")
    for format in FORMATS if request.method == "POST" and version in ("v1", "v1beta") else ():
        if operation := codec_of(format).endpoint.operation(f"/{rest}", request.query):
            return format, operation
    return FORMATS[0], None


def given_keys(request: web.Request) -> list[str]:
    names = {codec_of(format).endpoint.key_header for format in FORMATS} - {"authorization"}
    bearer = request.headers.get("authorization", "").partition(" ")[2]
    return [bearer, *(request.headers.get(name, "") for name in names), request.query.get("key", "")]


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
