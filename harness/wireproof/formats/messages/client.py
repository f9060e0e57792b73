"""What a Messages client sends."""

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


class MessagesClient(Client):
    conversation_field = "messages"
    standard_fields = "type text citations thinking signature data id name input tool_use_id content"

    def plain_request(self, tools: Sequence[str], *, stream: bool) -> Json:
        body: Json = {"max_tokens": 1024, "messages": [{"role": "user", "content": PROMPT}]}
        return (
            body | {"tools": [{"name": name, "input_schema": ANY_OBJECT} for name in tools]}
            if tools
            else body
        )

    def items(self, reply: Json) -> list[Json]:
        return objects_in(reply.get("content"))

    def turns(self, items: list[Json]) -> list[Json]:
        return [{"role": "assistant", "content": items}]

    def answers(self, items: list[Json]) -> list[Json]:
        results = [
            {"type": "tool_result", "tool_use_id": block.get("id"), "content": RESULT}
            for block in items
            if block.get("type") == "tool_use"
        ]
        return [{"role": "user", "content": results or FOLLOW_UP}]

    def pieces(self, entry: Any) -> list[Any]:
        return text_parts(as_object(entry).get("content"))
