"""Hypothesis strategies for valid payloads of each format. docs/fuzzing.md shows their use.

Each takes `chat`, `responses`, `messages`, `gemini` or `interactions`, and raises `ValueError` for another name.
"""

from collections.abc import Sequence
from typing import Any

from hypothesis.strategies import SearchStrategy

from wireproof.formats.registry import check_format
from wireproof.strategies.answering import REPLIES
from wireproof.strategies.answering.outline import Reply
from wireproof.strategies.asking import CONVERSATIONS
from wireproof.strategies.asking.outline import Conversation
from wireproof.strategies.spelling import TOOL_NAMES

__all__ = ["Conversation", "Reply", "conversations", "replies", "requests", "responses", "streams"]


def requests(format: str) -> SearchStrategy[dict[str, Any]]:
    """Request bodies. That of generateContent names no model: `conversations` gives one that takes it."""
    return conversations(format).map(lambda conversation: conversation.later)


def conversations(format: str) -> SearchStrategy[Conversation]:
    """Two requests of one conversation. The later one has the same turns, and often more."""
    return CONVERSATIONS[check_format(format)]


def responses(format: str) -> SearchStrategy[dict[str, Any]]:
    """Response bodies."""
    return replies(format).map(lambda reply: reply.response)


def streams(format: str) -> SearchStrategy[list[Any]]:
    """Streams, each as a list of its events' data, with `"[DONE]"` where the provider sends it."""
    return replies(format).map(lambda reply: reply.stream)


def replies(format: str, *, tools: Sequence[str] | None = None) -> SearchStrategy[Reply]:
    """One answer, both as a response and as a stream. `tools` are the names that it may call."""
    name = check_format(format)
    return REPLIES[name](TOOL_NAMES[name] if tools is None else tuple(tools))
