"""What an Interactions client sends."""

from collections.abc import Sequence
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.client import (
    ANY_OBJECT,
    FOLLOW_UP,
    PROMPT,
    RESULT,
    Client,
    objects_in,
    text_parts,
)
from wireproof.formats.base.folding import as_object

_CONTENT_TYPES = ("text", "image", "audio", "video", "document")


class InteractionsClient(Client):
    conversation_field = "input"
    handle_field = "previous_interaction_id"
    standard_fields = "type content text annotations signature summary id name arguments call_id result"

    def plain_request(self, tools: Sequence[str], *, stream: bool) -> Json:
        body: Json = {"input": [_user_input(text_parts(PROMPT))]}
        offered = [{"type": "function", "name": name, "parameters": ANY_OBJECT} for name in tools]
        return body | {"tools": offered} if tools else body

    def history(self, request: Json) -> list[Any]:
        entries = text_parts(request.get("input"))
        is_content = any(as_object(entry).get("type") in _CONTENT_TYPES for entry in entries)
        return [_user_input(entries)] if is_content else entries

    def items(self, reply: Json) -> list[Json]:
        return objects_in(reply.get("steps"))

    def answers(self, items: list[Json]) -> list[Json]:
        results = [
            {"type": "function_result", "call_id": step.get("id"), "name": step.get("name"), "result": RESULT}
            for step in items
            if step.get("type") == "function_call"
        ]
        return results or [_user_input(text_parts(FOLLOW_UP))]


def _user_input(content: list[Any]) -> Json:
    return {"type": "user_input", "content": content}
