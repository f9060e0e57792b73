"""A second request, built as a real client would from the reply that the adapter gave it."""

from collections.abc import Callable
from typing import Any

from wireproof.formats.folding import as_object, objects
from wireproof.formats.names import Format
from wireproof.formats.payload import Json

_RESULT = "It went well."
_FOLLOW_UP = "Thank you. Go on."

# What a client that knows only its own format's fields keeps of an assistant's turn, at any depth.
_STANDARD: dict[Format, str] = {
    "chat": "role content refusal tool_calls id type function custom name arguments input",
    "responses": """type id role status content text annotations refusal summary encrypted_content call_id name
        namespace arguments input action result phase""",
    "messages": "type text citations thinking signature data id name input tool_use_id content",
    "gemini": """text thought thoughtSignature functionCall id name args inlineData executableCode
        codeExecutionResult""",
    "interactions": "type content text annotations signature summary id name arguments call_id result",
}
_NESTED = ("tool_calls", "function", "custom", "functionCall")


def next_request(request: Json, reply: Json, format: Format, *, standard: bool) -> Json:
    fields = set(_STANDARD[format].split()) if standard else None
    return _BUILDERS[format](request, reply, lambda item: _kept(item, fields))


def next_by_handle(request: Json, reply: Json, format: Format) -> Json:
    """Only what is new, and the id of the reply."""
    whole = next_request(request, reply, format, standard=False)
    earlier = len(_input(request, format)) + len(
        _items(reply.get("output" if format == "responses" else "steps"))
    )
    handle = "previous_response_id" if format == "responses" else "previous_interaction_id"
    return whole | {"input": whole["input"][earlier:], handle: reply.get("id")}


def _kept(value: Any, fields: set[str] | None) -> Any:
    if isinstance(value, list):
        return [_kept(item, fields) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _kept(item, fields) if name in _NESTED else item
        for name, item in value.items()
        if item is not None and (fields is None or name in fields)
    }


def _items(value: object) -> list[Json]:
    return [item for _, item in objects(value)]


def _first(value: object) -> Json:
    return next(iter(_items(value)), {})


def _input(request: Json, format: Format) -> list[Json]:
    given = request.get("input")
    if format == "responses":
        return [{"role": "user", "content": given}] if isinstance(given, str) else _items(given)
    if _first(given).get("type") == "user_input":
        return _items(given)
    content = (
        [{"type": "text", "text": given}] if isinstance(given, str) else _items(given) or [as_object(given)]
    )
    return [{"type": "user_input", "content": content}]


Echo = Callable[[Any], Any]


def _chat(request: Json, reply: Json, echo: Echo) -> Json:
    message = {"role": "assistant"} | echo(as_object(_first(reply.get("choices")).get("message")))
    calls = _items(message.get("tool_calls"))
    for call in calls:
        call.pop("index", None)
    answers = [{"role": "tool", "tool_call_id": call.get("id"), "content": _RESULT} for call in calls]
    later = answers or [{"role": "user", "content": _FOLLOW_UP}]
    return request | {"messages": [*request["messages"], message, *later]}


def _responses(request: Json, reply: Json, echo: Echo) -> Json:
    output = echo(_items(reply.get("output")))
    answers = [
        {"type": f"{item['type']}_output", "call_id": item.get("call_id"), "output": _RESULT}
        for item in output
        if item.get("type") in ("function_call", "custom_tool_call")
    ]
    later = answers or [{"role": "user", "content": _FOLLOW_UP}]
    return request | {"input": [*_input(request, "responses"), *output, *later]}


def _messages(request: Json, reply: Json, echo: Echo) -> Json:
    content = echo(_items(reply.get("content")))
    answers = [
        {"type": "tool_result", "tool_use_id": block.get("id"), "content": _RESULT}
        for block in content
        if block.get("type") == "tool_use"
    ]
    turns = [{"role": "assistant", "content": content}, {"role": "user", "content": answers or _FOLLOW_UP}]
    return request | {"messages": [*request["messages"], *turns]}


def _gemini(request: Json, reply: Json, echo: Echo) -> Json:
    parts = echo(_items(as_object(_first(reply.get("candidates")).get("content")).get("parts")))
    calls = [as_object(part["functionCall"]) for part in parts if "functionCall" in part]
    answers: list[Json] = [
        {
            "functionResponse": {n: call[n] for n in ("id", "name") if n in call}
            | {"response": {"output": _RESULT}}
        }
        for call in calls
    ]
    turns = [{"role": "model", "parts": parts}, {"role": "user", "parts": answers or [{"text": _FOLLOW_UP}]}]
    return request | {"contents": [*request["contents"], *turns]}


def _interactions(request: Json, reply: Json, echo: Echo) -> Json:
    steps = echo(_items(reply.get("steps")))
    answers = [
        {"type": "function_result", "call_id": step.get("id"), "name": step.get("name"), "result": _RESULT}
        for step in steps
        if step.get("type") == "function_call"
    ]
    later = answers or [{"type": "user_input", "content": [{"type": "text", "text": _FOLLOW_UP}]}]
    return request | {"input": [*_input(request, "interactions"), *steps, *later]}


_BUILDERS: dict[Format, Callable[[Json, Json, Echo], Json]] = {
    "chat": _chat,
    "responses": _responses,
    "messages": _messages,
    "gemini": _gemini,
    "interactions": _interactions,
}
