"""A plausible reply to any valid request, written natively in each format."""

from wireproof.provider.improvise import chat, gemini, interactions, messages, responses
from wireproof.provider.improvise.answer import count_tokens, decide, new_id
from wireproof.provider.lanes import Attempt
from wireproof.provider.replies import Reply

__all__ = ["count_tokens", "improvise", "new_id"]

_WRITERS = {
    "chat": chat.write,
    "responses": responses.write,
    "messages": messages.write,
    "gemini": gemini.write,
    "interactions": interactions.write,
}


def improvise(attempt: Attempt) -> Reply:
    return _WRITERS[attempt.format](decide(attempt), attempt)
