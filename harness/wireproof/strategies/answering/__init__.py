"""Replies. `outline` draws what a model says, and each format's module writes it as a response and a stream."""

from collections.abc import Callable, Sequence

from hypothesis.strategies import SearchStrategy

from wireproof.formats.registry import Format
from wireproof.strategies.answering import chat, gemini, interactions, messages, responses
from wireproof.strategies.answering.outline import Reply

REPLIES: dict[Format, Callable[[Sequence[str]], SearchStrategy[Reply]]] = {
    "chat": chat.replies,
    "responses": responses.replies,
    "messages": messages.replies,
    "gemini": gemini.replies,
    "interactions": interactions.replies,
}
