"""What a Converse client sends."""

from collections.abc import Sequence
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.client import ANY_OBJECT, FOLLOW_UP, PROMPT, RESULT, Client, listed, objects_in
from wireproof.formats.base.folding import as_object


class ConverseClient(Client):
    conversation_field = "messages"
    standard_fields = """
        text image toolUse toolResult reasoningContent citationsContent toolUseId name input type reasoningText
        redactedContent signature
    """
    nested_fields = ("toolUse", "reasoningContent", "reasoningText")

    def plain_request(self, tools: Sequence[str], *, stream: bool) -> Json:
        body: Json = {"messages": [{"role": "user", "content": [{"text": PROMPT}]}]}
        specs = [{"toolSpec": {"name": name, "inputSchema": {"json": ANY_OBJECT}}} for name in tools]
        return body | {"toolConfig": {"tools": specs}} if tools else body

    def filled(self, body: Json, model: str, *, stream: bool | None) -> Json:
        return body  # both are in the URL

    def items(self, reply: Json) -> list[Json]:
        return objects_in(as_object(as_object(reply.get("output")).get("message")).get("content"))

    def turns(self, items: list[Json]) -> list[Json]:
        return [{"role": "assistant", "content": items}]

    def answers(self, items: list[Json]) -> list[Json]:
        calls = [as_object(block["toolUse"]) for block in items if "toolUse" in block]
        results: list[Json] = [
            {"toolResult": {"toolUseId": call.get("toolUseId"), "content": [{"text": RESULT}]}}
            for call in calls
            if call.get("type") != "server_tool_use"
        ]
        return [{"role": "user", "content": results or [{"text": FOLLOW_UP}]}]

    def pieces(self, entry: Any) -> list[Any]:
        return listed(as_object(entry).get("content"))
