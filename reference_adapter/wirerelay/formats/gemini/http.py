"""generateContent has the model and the method in its URL."""

from collections.abc import Mapping
from urllib.parse import quote

from wirerelay.codec.http import Endpoint, Operation, TokenCounter
from wirerelay.model.names import Json

_METHODS = ("generateContent", "streamGenerateContent", "countTokens")


class _Endpoint(Endpoint, frozen=True):
    def url(self, operation: Operation) -> str:
        method = "streamGenerateContent?alt=sse" if operation.stream else "generateContent"
        # Slashes are escaped too, so that a client's model name cannot lead to another path.
        model = quote((operation.model or "").removeprefix("models/"), safe="", errors="replace")
        return f"{self.path}{model}:{'countTokens' if operation.counts else method}"

    def operation(self, path: str, query: Mapping[str, str]) -> Operation | None:
        model, _, method = path.removeprefix(self.path).rpartition(":")
        if not (path.startswith(self.path) and model and method in _METHODS):
            return None
        stream = method == "streamGenerateContent"
        return Operation(
            method == "countTokens", model, stream, as_array=stream and query.get("alt") != "sse"
        )


def _unwrap(body: Json) -> Json:
    wrapped = body.get("generateContentRequest") or body.get("generate_content_request")
    return {k: v for k, v in wrapped.items() if k != "model"} if isinstance(wrapped, dict) else body


def _wrap(request: Json, model: str) -> Json:
    return {"generateContentRequest": request | {"model": f"models/{model}"}}


ENDPOINT = _Endpoint("/models/", "x-goog-api-key", counter=TokenCounter("totalTokens", _unwrap, _wrap, {}))
