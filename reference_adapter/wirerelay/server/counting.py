"""Token counts: a request is converted as for a reply, and sent to the provider's own counter."""

from wirerelay.canonical.names import Format, Json
from wirerelay.errors import PayloadError
from wirerelay.wire import jsontext

# Interactions has no counter of its own, but generateContent's serves the same models.
COUNTERS: dict[Format, Format] = {
    "responses": "responses",
    "messages": "messages",
    "gemini": "gemini",
    "interactions": "gemini",
}
_COUNTED: dict[Format, tuple[str, ...]] = {
    "responses": ("model", "input", "instructions", "tools", "tool_choice", "text", "reasoning"),
    "messages": ("model", "messages", "system", "tools", "tool_choice", "thinking", "output_config"),
}
_ANY_LIMIT = 32_000


def as_request(body: Json, client: Format) -> Json:
    """What a counter is given, as a request for a reply."""
    if client == "gemini":
        wrapped = body.get("generateContentRequest") or body.get("generate_content_request")
        return {k: v for k, v in wrapped.items() if k != "model"} if isinstance(wrapped, dict) else body
    return {"max_tokens": _ANY_LIMIT} | body if client == "messages" else body


def for_counter(request: Json, counter: Format, model: str) -> bytes:
    if counter == "gemini":
        return jsontext.to_bytes({"generateContentRequest": request | {"model": f"models/{model}"}})
    return jsontext.to_bytes({name: request[name] for name in _COUNTED[counter] if name in request})


def for_client(answer: bytes, counter: Format, client: Format) -> bytes:
    """Raises `PayloadError`."""
    if counter == client:
        return answer
    body = jsontext.load(answer)
    count = (
        body.get("totalTokens" if counter == "gemini" else "input_tokens") if isinstance(body, dict) else None
    )
    if not isinstance(count, int):
        raise PayloadError("it holds no count")
    kind = {"object": "response.input_tokens"} if client == "responses" else {}
    return jsontext.encode(kind | {"totalTokens" if client == "gemini" else "input_tokens": count})
