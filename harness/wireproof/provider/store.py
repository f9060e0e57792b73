"""What providers keep between requests: responses, interactions and Gemini's cached contents."""

from typing import Any, NamedTuple

from wireproof.formats.folding import without
from wireproof.formats.gemini.casing import camel
from wireproof.formats.names import Format
from wireproof.formats.payload import Json
from wireproof.provider.refusals import Refusal

MAX_STORED = 10_000

# For the formats that chain: the request's link to a stored reply, and the reply's list of items.
_CHAINS = {
    "responses": ("previous_response_id", "output"),
    "interactions": ("previous_interaction_id", "steps"),
}
_CONTENT_TYPES = ("text", "image", "audio", "video", "document")
_CACHED_FIELDS = ("contents", "systemInstruction", "tools", "toolConfig")


class Stored(NamedTuple):
    body: Json  # what a GET returns
    context: Json  # the request fields that stand for it


class Store:
    def __init__(self) -> None:
        self._entries: dict[tuple[Format, str], Stored] = {}

    def remember(self, format: Format, request: Json, response: Json) -> None:
        """Keep an exchange, unless its format keeps none or its request opts out. `request` is expanded."""
        if format in _CHAINS and request.get("store") is not False and isinstance(response.get("id"), str):
            items = _items(format, request.get("input")) + _as_list(response.get(_CHAINS[format][1]))
            self._put(format, response["id"], Stored(response, {"input": items}))

    def cache(self, description: Json, request: Json) -> None:
        context = {key: value for key, value in _camel_keys(request).items() if key in _CACHED_FIELDS}
        self._put("gemini", description["name"], Stored(description, context))

    def caches(self) -> list[Json]:
        return [stored.body for (format, _), stored in self._entries.items() if format == "gemini"]

    def fetch(self, format: Format, name: str) -> Json:
        return self._get(format, name, Refusal(404, f"'{name}' was not found.")).body

    def delete(self, format: Format, name: str) -> None:
        self.fetch(format, name)
        del self._entries[format, name]

    def expand(self, format: Format, request: Json) -> Json:
        """The request as it would be without stored context. One that refers to none is returned itself."""
        if format == "gemini":
            return self._with_cache(request)
        if format not in _CHAINS or not (name := request.get(link := _CHAINS[format][0])):
            return request
        # 101a62c1e879: Responses answers 400, not 404.
        missing = Refusal(
            400 if format == "responses" else 404,
            f"Previous {format[:-1]} with id '{name}' not found.",
            param=link,
            code="previous_response_not_found",
        )
        history = self._get(format, name, missing).context["input"]
        return without(request, link) | {"input": history + _items(format, request.get("input"))}

    def _with_cache(self, request: Json) -> Json:
        fields = _camel_keys(request)
        if not (name := fields.get("cachedContent")):
            return request
        cached = self._get("gemini", name, Refusal(403, f"CachedContent '{name}' was not found.")).context
        contents = _as_list(cached.get("contents")) + _as_list(fields.get("contents"))
        return without(fields, "cachedContent") | cached | {"contents": contents}

    def _get(self, format: Format, name: object, missing: Refusal) -> Stored:
        if (stored := self._entries.get((format, str(name)))) is None:
            raise missing
        return stored

    def _put(self, format: Format, name: str, stored: Stored) -> None:
        self._entries[format, name] = stored
        if len(self._entries) > MAX_STORED:
            del self._entries[next(iter(self._entries))]


def _items(format: Format, given: object) -> list[Any]:
    """`input` in its long form, a list of items or steps."""
    if format == "responses":
        return [{"role": "user", "content": given}] if isinstance(given, str) else _as_list(given)
    entries = [{"type": "text", "text": given}] if isinstance(given, str) else _as_list(given)
    is_content = any(isinstance(entry, dict) and entry.get("type") in _CONTENT_TYPES for entry in entries)
    return [{"type": "user_input", "content": entries}] if is_content else entries


def _as_list(value: object) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def _camel_keys(request: Json) -> Json:
    return {camel(key): value for key, value in request.items()}
