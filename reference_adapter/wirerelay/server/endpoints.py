"""Each format's URLs and credentials, on the client's side and on the provider's."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote

from aiohttp import web

from wirerelay.canonical.names import Format
from wirerelay.server.config import Upstream

_PATHS: dict[Format, str] = {
    "chat": "/chat/completions",
    "responses": "/responses",
    "messages": "/messages",
    "interactions": "/interactions",
}
_COUNT_PATHS: dict[Format, str] = {
    "responses": "/responses/input_tokens",
    "messages": "/messages/count_tokens",
}
_GEMINI_METHODS = ("generateContent", "streamGenerateContent", "countTokens")
# They switch features of one provider on, so they mean nothing to another.
_FEATURE_HEADERS: dict[Format, tuple[str, ...]] = {
    "chat": ("openai-beta",),
    "responses": ("openai-beta",),
    "messages": ("anthropic-beta",),
    "gemini": (),
    "interactions": ("api-revision",),
}


class Endpoint(NamedTuple):
    """What a client's URL says. Only generateContent says the last three there."""

    format: Format
    counts: bool = False
    model: str | None = None
    stream: bool | None = None
    wants_array: bool = False


_FIXED = {path: Endpoint(format) for format, path in _PATHS.items()}
_FIXED |= {path: Endpoint(format, counts=True) for format, path in _COUNT_PATHS.items()}


def endpoint_of(request: web.Request) -> Endpoint | None:
    version, _, rest = request.path[1:].partition("/")
    if request.method != "POST" or version not in ("v1", "v1beta"):
        return None
    model, _, method = rest.removeprefix("models/").rpartition(":")
    if rest.startswith("models/") and model and method in _GEMINI_METHODS:
        stream = method == "streamGenerateContent"
        wants_array = stream and request.query.get("alt") != "sse"
        return Endpoint("gemini", method == "countTokens", model, stream, wants_array)
    return _FIXED.get(f"/{rest}")


def given_keys(request: web.Request) -> list[str]:
    headers = request.headers
    bearer = headers.get("authorization", "").partition(" ")[2]
    return [
        bearer,
        headers.get("x-api-key", ""),
        headers.get("x-goog-api-key", ""),
        request.query.get("key", ""),
    ]


def provider_url(upstream: Upstream, format: Format, model: str, *, stream: bool, counts: bool) -> str:
    base = upstream.url.rstrip("/")
    if format != "gemini":
        return base + (_COUNT_PATHS if counts else _PATHS)[format]
    method = "countTokens" if counts else "streamGenerateContent?alt=sse" if stream else "generateContent"
    # Slashes are escaped too, so that a client's model name cannot lead to another path.
    return f"{base}/models/{quote(model.removeprefix('models/'), safe='', errors='replace')}:{method}"


def provider_headers(
    upstream: Upstream, client: Format, request: web.Request, version: str
) -> Mapping[str, str]:
    """The client's own key never goes upstream."""
    format = upstream.format
    headers = {"content-type": "application/json"}
    if format == "messages":
        headers["anthropic-version"] = version
    if upstream.key and format in ("chat", "responses"):
        headers["authorization"] = f"Bearer {upstream.key}"
    elif upstream.key:
        headers["x-api-key" if format == "messages" else "x-goog-api-key"] = upstream.key
    for name in _FEATURE_HEADERS[format]:
        if name in _FEATURE_HEADERS[client] and name in request.headers:
            headers[name] = ",".join(request.headers.getall(name))
    return headers | {name.lower(): value for name, value in upstream.headers.items()}
