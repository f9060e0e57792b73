"""What a Responses client sends."""

from collections.abc import Sequence
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.client import ANY_OBJECT, FOLLOW_UP, PROMPT, RESULT, Client, listed, objects_in


class ResponsesClient(Client):
    conversation_field = "input"
    handle_field = "previous_response_id"
    standard_fields = """
        type id role status content text annotations refusal summary encrypted_content call_id name namespace
        arguments input action result phase
    """

    def plain_request(self, tools: Sequence[str], *, stream: bool) -> Json:
        body: Json = {"input": [{"role": "user", "content": PROMPT}]}
        offered = [
            {"type": "function", "name": name, "parameters": ANY_OBJECT, "strict": False} for name in tools
        ]
        return body | {"tools": offered} if tools else body

    def history(self, request: Json) -> list[Any]:
        given = request.get("input")
        return [{"role": "user", "content": given}] if isinstance(given, str) else listed(given)

    def items(self, reply: Json) -> list[Json]:
        return objects_in(reply.get("output"))

    def answers(self, items: list[Json]) -> list[Json]:
        results = [
            {"type": f"{item['type']}_output", "call_id": item.get("call_id"), "output": RESULT}
            for item in items
            if item.get("type") in ("function_call", "custom_tool_call")
        ]
        return results or [{"role": "user", "content": FOLLOW_UP}]
