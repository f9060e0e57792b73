"""generateContent over HTTP, and its provider's cached contents."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from urllib.parse import quote
from uuid import uuid4

from wireproof.core.casing import camel
from wireproof.core.payload import Json
from wireproof.formats.base.client import listed
from wireproof.formats.base.folding import without
from wireproof.formats.base.http import Refusal, Route
from wireproof.formats.base.storage import Storage, Stored
from wireproof.formats.google.http import VERSIONS, GoogleHttp

_STATUSES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    413: "INVALID_ARGUMENT",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
}
_CACHED_FIELDS = ("contents", "systemInstruction", "tools", "toolConfig")
_CACHE_LIFE = timedelta(hours=1)


class GeminiHttp(GoogleHttp):
    endpoint = VERSIONS + r"/models/(.+):(?:generateContent|streamGenerateContent)"
    count_endpoint = VERSIONS + r"/models/(.+):countTokens"
    count_field = "totalTokens"
    recorded_endpoint = r":(?:streamG|g)enerateContent$"
    side_routes = (
        Route("GET", VERSIONS + r"/models(?:/(.+))?", "models"),
        Route("POST", VERSIONS + r"/cachedContents", "create"),
        Route("GET", VERSIONS + r"/cachedContents", "list"),
        Route("GET", VERSIONS + r"/(cachedContents/[^/]+)", "fetch"),
        Route("DELETE", VERSIONS + r"/(cachedContents/[^/]+)", "delete"),
    )
    model_in_url = True
    missing_key_status = 403
    wrong_key_status = 400  # 5ca78a6d2062

    def path(self, model: str, *, stream: bool) -> str:
        return _model_path(model, "streamGenerateContent?alt=sse" if stream else "generateContent")

    def count_path(self, model: str) -> str:
        return _model_path(model, "countTokens")

    def asks_to_stream(self, path: str, request: Json) -> bool:
        return path.endswith(":streamGenerateContent")

    def error_body(self, refusal: Refusal) -> Json:
        return {
            "error": {"code": refusal.status, "message": refusal.message, "status": _STATUSES[refusal.status]}
        }

    def model_entry(self, name: str) -> Json:
        methods = ["generateContent", "countTokens", "createCachedContent"]
        return {"name": f"models/{name}", "displayName": name, "supportedGenerationMethods": methods}

    def model_list(self, names: Sequence[str]) -> Json:
        return {"models": [self.model_entry(name) for name in names]}


class CachedContents(Storage):
    def expand(self, request: Json) -> Json:
        fields = _camel_keys(request)
        if not (name := fields.get("cachedContent")):
            return request
        cached = self.get(name, Refusal(403, f"CachedContent '{name}' was not found.")).context
        contents = listed(cached.get("contents")) + listed(fields.get("contents"))
        return without(fields, "cachedContent") | cached | {"contents": contents}

    def create(self, request: Json, tokens: int) -> Json:
        now, fields, name = datetime.now(UTC), _camel_keys(request), f"cachedContents/{uuid4().hex}"
        description = {
            "name": name,
            "model": fields.get("model"),
            "displayName": fields.get("displayName", ""),
            "createTime": _timestamp(now),
            "updateTime": _timestamp(now),
            "expireTime": _timestamp(now + _CACHE_LIFE),
            "usageMetadata": {"totalTokenCount": tokens},
        }
        self.put(name, Stored(description, {key: fields[key] for key in fields if key in _CACHED_FIELDS}))
        return description

    def listing(self) -> Json:
        return {"cachedContents": [stored.body for stored in self.entries.values()]}


def _model_path(model: str, method: str) -> str:
    return f"/v1beta/models/{quote(model, safe='/,')}:{method}"


def _camel_keys(request: Json) -> Json:
    return {camel(key): value for key, value in request.items()}


def _timestamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
