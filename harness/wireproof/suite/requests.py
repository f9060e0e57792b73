"""The request that a client sends."""

from collections.abc import Sequence

from wireproof.formats.names import Format
from wireproof.formats.payload import Json

_PROMPT = "Go ahead."
_ANY_OBJECT = {"type": "object", "properties": {}}


def client_body(body: Json, format: Format, model: str, *, stream: bool | None) -> Json:
    """With the model filled in, and the stream flag too unless it is None. generateContent has both in its URL."""
    if format == "gemini":
        return body
    filled = {"model": model} | body | {"model": model}
    if stream:
        filled["stream"] = True
    elif stream is not None:
        filled = {name: value for name, value in filled.items() if name not in ("stream", "stream_options")}
    return filled


def plain_request(format: Format, tools: Sequence[str], *, stream: bool) -> Json:
    """The least that can go before a reply which calls these tools."""
    functions: list[Json] = [{"name": name, "parameters": _ANY_OBJECT} for name in tools]
    turns = [{"role": "user", "content": _PROMPT}]
    offered: list[Json]
    body: Json
    match format:
        case "chat":
            body = {"messages": turns} | ({"stream_options": {"include_usage": True}} if stream else {})
            offered = [{"type": "function", "function": function} for function in functions]
        case "responses":
            body = {"input": turns}
            offered = [{"type": "function", **function, "strict": False} for function in functions]
        case "messages":
            body = {"max_tokens": 1024, "messages": turns}
            offered = [{"name": name, "input_schema": _ANY_OBJECT} for name in tools]
        case "gemini":
            body = {"contents": [{"role": "user", "parts": [{"text": _PROMPT}]}]}
            offered = [{"functionDeclarations": [{"name": name} for name in tools]}]
        case "interactions":
            body = {"input": [{"type": "user_input", "content": [{"type": "text", "text": _PROMPT}]}]}
            offered = [{"type": "function", **function} for function in functions]
    return body | {"tools": offered} if tools else body
