"""The benchmark's payloads, written natively in Chat, Messages and Responses."""

import base64
import json
import random
from typing import Any

Json = dict[str, Any]

MODELS = {
    "chat": "gpt-4.1",
    "responses": "gpt-4.1",
    "messages": "claude-sonnet-4-5",
    "gemini": "gemini-2.5-pro",
}
_SOURCE_CODE = 'def handle(request):\n    return {"path": request.path, "items": [1, 2, 3]}  # "done"\n'
_PROSE = "Read the file before you change it, and keep each change small. "


def encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def small_request(format: str, model: str) -> Json:
    instruction, question = "You are terse.", {"role": "user", "content": "What is the capital of Norway?"}
    settings = {"model": model, "max_tokens": 100, "temperature": 0.2}
    if format == "messages":
        return settings | {"system": instruction, "messages": [question]}
    if format == "responses":
        settings["max_output_tokens"] = settings.pop("max_tokens")
        return settings | {"instructions": instruction, "input": [question]}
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
    if format == "responses":
        offered = [{"type": "function", **tool, "parameters": schema} for tool in offered]
        return {"model": model, "instructions": _PROSE * 120, "tools": offered, "input": turns}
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
    if format == "responses":
        return [
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": said}]},
            {"type": "function_call", "call_id": call_id, "name": name, "arguments": json.dumps(arguments)},
            {"type": "function_call_output", "call_id": call_id, "output": result},
        ]
    call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return [
        {"role": "assistant", "content": said, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": call_id, "content": result},
    ]


def reasoning_request(format: str, model: str) -> Json:
    """The agent's with signed reasoning in every second step, its cache settings and a field of its own."""
    body = agent_request(format, model) | {"stream": True}
    thought, marker = _PROSE * 3, {"cache_control": {"type": "ephemeral"}}
    signature = base64.b64encode(random.Random(0).randbytes(300)).decode()
    turns = body["input" if format == "responses" else "messages"]
    thinkers = [index for index, turn in enumerate(turns) if turn.get("role") == "assistant"][::2]
    if format == "responses":
        summary = [{"type": "summary_text", "text": thought}]
        for index in reversed(thinkers):
            turns.insert(index, {"type": "reasoning", "summary": summary, "encrypted_content": signature})
        return body | {
            "reasoning": {"effort": "medium", "summary": "auto"},
            "include": ["reasoning.encrypted_content"],
            "store": False,
            "prompt_cache_key": "session-1",
            "client_metadata": {"window": "1"},
        }
    if format == "messages":
        for index in thinkers:
            turns[index]["content"].insert(
                0, {"type": "thinking", "thinking": thought, "signature": signature}
            )
        turns[-1]["content"][-1] |= marker
        return body | {
            "system": [{"type": "text", "text": body["system"], **marker}],
            "thinking": {"type": "enabled", "budget_tokens": 2048},
            "context_management": {"edits": [{"type": "clear_thinking_20251015", "keep": "all"}]},
        }
    for index in thinkers:
        turns[index]["reasoning_details"] = [
            {"type": "reasoning.text", "text": thought, "signature": signature}
        ]
    for turn in (turns[0], turns[-1]):
        turn["content"] = [{"type": "text", "text": turn["content"], **marker}]
    return body | {"reasoning_effort": "low", "client_metadata": {"window": "1"}}


def image_request(format: str, model: str) -> Json:
    data = base64.b64encode(b"\x89PNG\r\n\x1a\n" + random.Random(0).randbytes(750_000)).decode()
    image: Json = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{data}"}}
    if format == "messages":
        image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}}
    if format == "responses":
        image = {"type": "input_image", "image_url": image["image_url"]["url"]}
        content = [{"type": "input_text", "text": "What is this?"}, image]
        return {"model": model, "input": [{"role": "user", "content": content}]}
    content = [{"type": "text", "text": "What is this?"}, image]
    return {"model": model, "max_tokens": 100, "messages": [{"role": "user", "content": content}]}


def reply(format: str) -> Json:
    arguments = {"city": "Oslo"}
    if format == "messages":
        use = {"type": "tool_use", "id": "toolu_1", "name": "weather", "input": arguments}
        return _message([{"type": "text", "text": _PROSE}, use], "tool_use")
    if format == "gemini":
        return _candidate(
            [{"text": _PROSE}, {"functionCall": {"name": "weather", "args": arguments}}], "STOP"
        )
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
    if format == "gemini":
        return [*[_candidate([{"text": " word"}])] * deltas, _candidate([{"text": "."}], "STOP")]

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


def _candidate(parts: list[Json], reason: str | None = None) -> Json:
    candidate = {"content": {"parts": parts, "role": "model"}, "index": 0}
    return {
        "candidates": [candidate | ({"finishReason": reason} if reason else {})],
        "usageMetadata": {"promptTokenCount": 20, "candidatesTokenCount": 9, "totalTokenCount": 29},
        "modelVersion": MODELS["gemini"],
        "responseId": "reply-1",
    }
