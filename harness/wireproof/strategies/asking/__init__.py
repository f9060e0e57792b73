"""Requests. `outline` draws the course of a conversation, and each format's module spells it in its own ways."""

from hypothesis.strategies import SearchStrategy

from wireproof.formats.registry import Format
from wireproof.strategies.asking import chat, gemini, interactions, messages, responses
from wireproof.strategies.asking.outline import Conversation

CONVERSATIONS: dict[Format, SearchStrategy[Conversation]] = {
    "chat": chat.conversations(),
    "responses": responses.conversations(),
    "messages": messages.conversations(),
    "gemini": gemini.conversations(),
    "interactions": interactions.conversations(),
}
