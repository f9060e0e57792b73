"""What a Chat Completions client sends."""

from collections.abc import Sequence
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.client import (
    ANY_OBJECT,
    FOLLOW_UP,
    PROMPT,
    RESULT,
    Client,
    first_object,
    listed,
    objects_in,
    text_parts,
)
from wireproof.formats.base.folding import as_object, without


class ChatClient(Client):
    conversation_field = "messages"
    standard_fields = "role content refusal tool_calls id type function custom name arguments input"
    nested_fields = ("tool_calls", "function", "custom")

    def plain_request(self, tools: Sequence[str], *, stream: bool) -> Json:
        body: Json = {"messages": [{"role": "user", "content": PROMPT}]}
        body |= {"stream_options": {"include_usage": True}} if stream else {}
        offered = [
            {"type": "function", "function": {"name": name, "parameters": ANY_OBJECT}} for name in tools
        ]
        return body | {"tools": offered} if tools else body

    def items(self, reply: Json) -> list[Json]:
        return [as_object(first_object(reply.get("choices")).get("message"))]

    def turns(self, items: list[Json]) -> list[Json]:
        message = {"role": "assistant"} | items[0]
        calls = [without(call, "index") for call in objects_in(message.get("tool_calls"))]
        return [message | {"tool_calls": calls} if calls else message]

    def answers(self, items: list[Json]) -> list[Json]:
        calls = objects_in(items[0].get("tool_calls"))
        results = [{"role": "tool", "tool_call_id": call.get("id"), "content": RESULT} for call in calls]
        return results or [{"role": "user", "content": FOLLOW_UP}]

    def pieces(self, entry: Any) -> list[Any]:
        message = as_object(entry)
        refusal = [{"type": "refusal", "refusal": message["refusal"]}] if message.get("refusal") else []
        return text_parts(message.get("content")) + listed(message.get("tool_calls")) + refusal
