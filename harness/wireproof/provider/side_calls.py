"""The calls that gateways make besides asking for a reply."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from wireproof.formats.names import Format
from wireproof.formats.payload import Json
from wireproof.provider.improvise import count_tokens, new_id
from wireproof.provider.store import Store

MODELS = (
    "gpt-5.2",
    "gpt-5.4",
    "claude-haiku-4-5",
    "claude-opus-4-8",
    "gemini-3.1-flash-lite",
    "gemini-3.8-flash",
)

_CACHE_LIFE = timedelta(hours=1)


def model(format: Format, name: str) -> Json:
    match format:
        case "messages":
            return {"type": "model", "id": name, "display_name": name, "created_at": "1970-01-01T00:00:00Z"}
        case "gemini":
            methods = ["generateContent", "countTokens", "createCachedContent"]
            return {"name": f"models/{name}", "displayName": name, "supportedGenerationMethods": methods}
        case _:
            return {"id": name, "object": "model", "created": 0, "owned_by": "wireproof"}


def model_list(format: Format, names: Sequence[str]) -> Json:
    models = [model(format, name) for name in names]
    match format:
        case "messages":
            first, last = (names[0], names[-1]) if names else (None, None)
            return {"data": models, "has_more": False, "first_id": first, "last_id": last}
        case "gemini":
            return {"models": models}
        case _:
            return {"object": "list", "data": models}


def token_count(format: Format, request: Json) -> Json:
    count = count_tokens(request)
    match format:
        case "gemini":
            return {"totalTokens": count}
        case "responses":
            return {"object": "response.input_tokens", "input_tokens": count}
        case _:
            return {"input_tokens": count}


def create_cache(store: Store, request: Json) -> Json:
    now = datetime.now(UTC)
    description = {
        "name": new_id("cachedContents/"),
        "model": request.get("model"),
        "displayName": request.get("displayName", request.get("display_name", "")),
        "createTime": _timestamp(now),
        "updateTime": _timestamp(now),
        "expireTime": _timestamp(now + _CACHE_LIFE),
        "usageMetadata": {"totalTokenCount": count_tokens(request)},
    }
    store.cache(description, request)
    return description


def deleted(format: Format, name: str) -> Json:
    return {"id": name, "object": "response", "deleted": True} if format == "responses" else {}


def _timestamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
