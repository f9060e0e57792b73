"""The benchmark's payloads, written natively in Chat and in Messages."""

import base64
import json
import random
from typing import Any

Json = dict[str, Any]

MODELS = {"chat": "gpt-4.1", "responses": "gpt-4.1", "messages": "claude-sonnet-4-5"}
_SOURCE_CODE = 'def handle(request):\n    return {"path": request.path, "items": [1, 2, 3]}  # "done"\n'
_PROSE = "Read the file before you change it, and keep each change small. "


def encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def small_request(format: str, model: str) -> Json:
    instruction, question = "You are terse.", {"role": "user", "content": "What is the capital of Norway?"}
    settings = {"model": model, "max_tokens": 100, "temperature": 0.2}
    if format == "messages":
        return settings | {"system": instruction, "messages": [question]}
    return settings | {"messages": [{"role": "system", "content": instruction}, question]}


def agent_request(format: str, model: str, *, steps: int = 40, tools: int = 20) -> Json:
    """A coding agent's: long instructions, many tools, and a call and its result in each step."""
    properties = {f"field_{n}": {"type": "string", "description": _PROSE} for n in range(6)}
    schema = {"type": "object", "properties": properties, "required": ["field_0"]}
    offered = [{"name": f"tool_{n}", "description": _PROSE * 6} for n in range(tools)]
    turns: list[Json] = [{"role": "user", "content": "Fix the failing test."}]
    for step in range(steps):
        turns += _step(format, f"call_{step:06}", f"tool_{step % tools}")
    body = {"model": model, "max_tokens": 4096}
    if format == "messages":
        offered = [tool | {"input_schema": schema} for tool in offered]
        return body | {"system": _PROSE * 120, "tools": offered, "messages": turns}
    offered = [{"type": "function", "function": tool | {"parameters": schema}} for tool in offered]
    return body | {"tools": offered, "messages": [{"role": "system", "content": _PROSE * 120}, *turns]}


def _step(format: str, call_id: str, name: str) -> list[Json]:
    arguments, said, result = (
        {"field_0": "src/app/handlers.py", "field_1": "utf-8"},
        _PROSE * 2,
        _SOURCE_CODE * 14,
    )
    if format == "messages":
        use = {"type": "tool_use", "id": call_id, "name": name, "input": arguments}
        return [
            {"role": "assistant", "content": [{"type": "text", "text": said}, use]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": call_id, "content": result}]},
        ]
    call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return [
        {"role": "assistant", "content": said, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": call_id, "content": result},
    ]


def image_request(format: str, model: str) -> Json:
    data = base64.b64encode(b"\x89PNG\r\n\x1a\n" + random.Random(0).randbytes(750_000)).decode()
    image: Json = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{data}"}}
    if format == "messages":
        image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}}
    content = [{"type": "text", "text": "What is this?"}, image]
    return {"model": model, "max_tokens": 100, "messages": [{"role": "user", "content": content}]}


def reply(format: str) -> Json:
    arguments = {"city": "Oslo"}
    if format == "messages":
        use = {"type": "tool_use", "id": "toolu_1", "name": "weather", "input": arguments}
        return _message([{"type": "text", "text": _PROSE}, use], "tool_use")
    call = {
        "id": "call_1",
        "type": "function",
        "function": {"name": "weather", "arguments": json.dumps(arguments)},
    }
    message = {"role": "assistant", "content": _PROSE, "tool_calls": [call]}
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls"}
    return _completion("chat.completion", choice) | {"usage": _CHAT_USAGE}


def stream(format: str, deltas: int) -> list[Json]:
    """The events of a text reply."""
    if format == "messages":
        delta = {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " word"}}
        return [
            {"type": "message_start", "message": _message([], None)},
            {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
            *[delta] * deltas,
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": _MESSAGES_USAGE},
            {"type": "message_stop"},
        ]

    def chunk(delta: Json, reason: str | None = None) -> Json:
        return _completion("chat.completion.chunk", {"index": 0, "delta": delta, "finish_reason": reason})

    last = chunk({}, "stop") | {"usage": _CHAT_USAGE}
    return [chunk({"role": "assistant", "content": ""}), *[chunk({"content": " word"})] * deltas, last]


def frames(events: list[Json]) -> list[bytes]:
    return [
        (b"event: %b\n" % event["type"].encode() if "type" in event else b"")
        + b"data: %b\n\n" % encode(event)
        for event in events
    ]


_CHAT_USAGE = {"prompt_tokens": 20, "completion_tokens": 9, "total_tokens": 29}
_MESSAGES_USAGE = {"input_tokens": 20, "output_tokens": 9}


def _completion(kind: str, choice: Json) -> Json:
    return {
        "id": "chatcmpl-1",
        "object": kind,
        "created": 1790000000,
        "model": MODELS["chat"],
        "choices": [choice],
    }


def _message(content: list[Json], reason: str | None) -> Json:
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": MODELS["messages"]}
    return head | {"content": content, "stop_reason": reason, "stop_sequence": None, "usage": _MESSAGES_USAGE}
