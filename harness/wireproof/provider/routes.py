"""The providers' URL paths, and what each one asks for."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from wireproof.formats.names import Format

Action = Literal[
    "generate", "count", "models", "create_cache", "caches", "fetch", "delete", "media", "unknown"
]


class Route(NamedTuple):
    format: Format
    action: Action
    name: str | None = None  # the model or the stored object that the path names


_GOOGLE = r"/v1(?:beta|alpha)?"
_STORED: tuple[tuple[Format, str], ...] = (
    ("responses", r"/v1/responses/([^/]+)"),
    ("interactions", _GOOGLE + r"/interactions/([^/]+)"),
    ("gemini", _GOOGLE + r"/(cachedContents/[^/]+)"),
)
# The format is None where the providers share a path.
_ROUTES: tuple[tuple[str, str, Format | None, Action], ...] = (
    ("POST", r"/v1/chat/completions", "chat", "generate"),
    ("POST", r"/v1/responses", "responses", "generate"),
    ("POST", r"/v1/messages", "messages", "generate"),
    ("POST", _GOOGLE + r"/models/(.+):(?:generateContent|streamGenerateContent)", "gemini", "generate"),
    ("POST", _GOOGLE + r"/interactions", "interactions", "generate"),
    ("POST", r"/v1/responses/input_tokens", "responses", "count"),
    ("POST", r"/v1/messages/count_tokens", "messages", "count"),
    ("POST", _GOOGLE + r"/models/(.+):countTokens", "gemini", "count"),
    ("GET", r"/v1/models(?:/(.+))?", None, "models"),
    ("GET", _GOOGLE + r"/models(?:/(.+))?", "gemini", "models"),
    ("POST", _GOOGLE + r"/cachedContents", "gemini", "create_cache"),
    ("GET", _GOOGLE + r"/cachedContents", "gemini", "caches"),
    *(("GET", path, format, "fetch") for format, path in _STORED),
    *(("DELETE", path, format, "delete") for format, path in _STORED),
    ("GET", r"/media/(.+)", None, "media"),
    ("HEAD", r"/media/(.+)", None, "media"),
)
_LANE = re.compile(r"/lanes/([^/]+)(/.*)", re.DOTALL)


def split_lane(path: str) -> tuple[str, str]:
    """The lane's name, empty for the default lane, and the provider's own path."""
    match = _LANE.fullmatch(path)
    return (match[1], match[2]) if match else ("", path)


def route(method: str, path: str, headers: Mapping[str, str], query: Mapping[str, str]) -> Route:
    for expected, pattern, format, action in _ROUTES:
        if method == expected and (match := re.fullmatch(pattern, path)):
            return Route(format or _caller(headers, query), action, match[1] if match.groups() else None)
    return Route(_caller(headers, query), "unknown")


def _caller(headers: Mapping[str, str], query: Mapping[str, str]) -> Format:
    if "anthropic-version" in headers:
        return "messages"
    return "gemini" if "x-goog-api-key" in headers or "key" in query else "chat"
