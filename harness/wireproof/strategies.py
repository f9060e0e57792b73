"""Hypothesis strategies for valid payloads of each format. docs/fuzzing.md shows their use.

Each takes a format's name, and raises `ValueError` for any other.
"""

from collections.abc import Sequence
from typing import Any

from hypothesis.strategies import SearchStrategy

from wireproof.formats.base.strategies.conversations import Conversation
from wireproof.formats.base.strategies.replies import Reply
from wireproof.formats.registry import FORMATS, check_format

__all__ = ["Conversation", "Reply", "conversations", "replies", "requests", "responses", "streams"]


def requests(format: str) -> SearchStrategy[dict[str, Any]]:
    """Request bodies. That of generateContent names no model: `conversations` gives one that takes it."""
    return conversations(format).map(lambda conversation: conversation.later)


def conversations(format: str) -> SearchStrategy[Conversation]:
    """Two requests of one conversation. The later one has the same turns, and often more."""
    return FORMATS[check_format(format)].strategies().conversations


def responses(format: str) -> SearchStrategy[dict[str, Any]]:
    """Response bodies."""
    return replies(format).map(lambda reply: reply.response)


def streams(format: str) -> SearchStrategy[list[Any]]:
    """Streams, each as a list of its events' data, with `"[DONE]"` where the provider sends it."""
    return replies(format).map(lambda reply: reply.stream)


def replies(format: str, *, tools: Sequence[str] | None = None) -> SearchStrategy[Reply]:
    """One answer, both as a response and as a stream. `tools` are the names that it may call."""
    own = FORMATS[check_format(format)].strategies()
    return own.replies(own.tool_names if tools is None else tuple(tools))
