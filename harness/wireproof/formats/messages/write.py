"""Writes a message, and a message as its events."""

from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object, objects, without
from wireproof.formats.base.writing import Chunking, Generation

NO_PING = "no-ping"
INPUT_COUNTS_ONCE = "input-counts-once"  # `message_delta` does not repeat them
EMPTY_FRAGMENT = "empty-fragment"  # it opens a call's input, and is all of an empty one
STREAM_OPTIONS = (NO_PING, INPUT_COUNTS_ONCE, EMPTY_FRAGMENT)

_ENDING = ("stop_reason", "stop_sequence", "stop_details")
_TEXTS = {"text": ("text",), "thinking": ("thinking", "signature")}


def write_response(reply: Generation) -> Json:
    thoughts = [] if reply.thoughts is None else reply.thoughts or [""]
    blocks: list[Json] = [{"type": "thinking", "thinking": t, "signature": reply.signature} for t in thoughts]
    blocks += [{"type": "text", "text": text} for text in reply.texts]
    blocks += [
        {
            "type": "tool_use",
            "id": call.id or reply.new_id("toolu_"),
            "name": call.name,
            "input": call.arguments,
        }
        for call in reply.calls
    ]
    used = reply.usage
    usage: Json = {"input_tokens": used.fresh, "output_tokens": used.output}
    if used.is_itemized:
        usage |= {"cache_creation_input_tokens": used.cache_write, "cache_read_input_tokens": used.cache_read}
    if used.reasoning:
        usage["output_tokens_details"] = {"thinking_tokens": used.reasoning}
    head = {"id": reply.new_id("msg_"), "type": "message", "role": "assistant", "model": reply.model}
    stop = "tool_use" if reply.calls else "end_turn"
    return head | {"content": blocks, "stop_reason": stop, "stop_sequence": None, "usage": usage}


def unfold(response: Json, chunking: Chunking) -> list[Any]:
    ending = {name: response[name] for name in _ENDING if name in response}
    usage = as_object(response.get("usage"))
    written = {name: count for name, count in usage.items() if name.startswith("output_tokens")}
    so_far = without(usage, *written) | ({"output_tokens": 1} if written else {})
    opening: Json = response | dict.fromkeys(ending) | {"content": [], "usage": so_far}
    events: list[Json] = [{"type": "message_start", "message": opening}]
    for index, block in objects(response.get("content")):
        start, deltas = _block(block, chunking)
        events.append({"type": "content_block_start", "index": index, "content_block": start})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    if NO_PING not in chunking.options:
        events.insert(2, {"type": "ping"})
    final = written if INPUT_COUNTS_ONCE in chunking.options else usage
    return [*events, {"type": "message_delta", "delta": ending, "usage": final}, {"type": "message_stop"}]


def _block(block: Json, chunking: Chunking) -> tuple[Json, list[Json]]:
    """The block as it starts, and its deltas."""
    start, kind = without(block, "citations"), str(block.get("type"))
    deltas = [{"type": "citations_delta", "citation": cited} for _, cited in objects(block.get("citations"))]
    for name in _TEXTS.get(kind, ()):
        if isinstance(text := block.get(name), str):
            start[name] = ""
            pieces = [text] if name == "signature" else chunking.split(text)
            deltas += [{"type": f"{name}_delta", name: piece} for piece in pieces]
    if kind.endswith("tool_use") and isinstance(block.get("input"), dict):
        start["input"], pieces = {}, chunking.fragments(block["input"])
        if EMPTY_FRAGMENT in chunking.options:
            pieces = ["", *pieces] if block["input"] else [""]
        deltas += [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]
    return start, deltas
