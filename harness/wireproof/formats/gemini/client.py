"""What a generateContent client sends."""

from collections.abc import Sequence
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.client import FOLLOW_UP, PROMPT, RESULT, Client, first_object, listed, objects_in
from wireproof.formats.base.folding import as_object


class GeminiClient(Client):
    conversation_field = "contents"
    standard_fields = """
        text thought thoughtSignature functionCall id name args inlineData executableCode codeExecutionResult
    """
    nested_fields = ("functionCall",)

    def plain_request(self, tools: Sequence[str], *, stream: bool) -> Json:
        body: Json = {"contents": [{"role": "user", "parts": [{"text": PROMPT}]}]}
        return (
            body | {"tools": [{"functionDeclarations": [{"name": name} for name in tools]}]}
            if tools
            else body
        )

    def filled(self, body: Json, model: str, *, stream: bool | None) -> Json:
        return body  # both are in the URL

    def items(self, reply: Json) -> list[Json]:
        return objects_in(as_object(first_object(reply.get("candidates")).get("content")).get("parts"))

    def turns(self, items: list[Json]) -> list[Json]:
        return [{"role": "model", "parts": items}]

    def answers(self, items: list[Json]) -> list[Json]:
        calls = [as_object(part["functionCall"]) for part in items if "functionCall" in part]
        named = [{name: call[name] for name in ("id", "name") if name in call} for call in calls]
        results: list[Json] = [
            {"functionResponse": call | {"response": {"output": RESULT}}} for call in named
        ]
        return [{"role": "user", "parts": results or [{"text": FOLLOW_UP}]}]

    def pieces(self, entry: Any) -> list[Any]:
        return listed(as_object(entry).get("parts"))
