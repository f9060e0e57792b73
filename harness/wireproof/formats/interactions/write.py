"""Writes an interaction, and an interaction as its events."""

from typing import Any

from wireproof.core.payload import DONE, Json
from wireproof.formats.base.folding import objects, without
from wireproof.formats.base.writing import Chunking, Generation

STATUS_UPDATE = "status-update"  # the event follows `interaction.created`
STREAM_OPTIONS = (STATUS_UPDATE,)


def write_response(reply: Generation) -> Json:
    summary = {"summary": [{"type": "text", "text": "".join(reply.thoughts)}]} if reply.thoughts else {}
    steps: list[Json] = (
        [{"type": "thought", "signature": reply.signature, **summary}] if reply.signature else []
    )
    steps += [{"type": "model_output", "content": [{"type": "text", "text": text}]} for text in reply.texts]
    steps += [
        {"type": "function_call", "id": c.id or reply.new_id("fc_"), "name": c.name, "arguments": c.arguments}
        for c in reply.calls
    ]
    used = reply.usage
    usage = {"total_input_tokens": used.input, "total_output_tokens": used.answer, "total_tokens": used.total}
    if used.is_itemized:
        usage |= {"total_cached_tokens": used.cache_read, "total_thought_tokens": used.reasoning}
    head = {"id": reply.new_id("v1_"), "object": "interaction", "model": reply.model}
    return head | {
        "status": "requires_action" if reply.calls else "completed",
        "usage": usage,
        "steps": steps,
    }


def unfold(response: Json, chunking: Chunking) -> list[Any]:
    ended = {"id": ""} | without(response, "steps")  # one that is not stored has no id
    opening = without(ended, "usage", "error", "errors") | {"status": "in_progress"}
    events: list[Json] = [{"event_type": "interaction.created", "interaction": opening}]
    if STATUS_UPDATE in chunking.options:
        update = {"interaction_id": ended["id"], "status": "in_progress"}
        events.append({"event_type": "interaction.status_update"} | update)
    for index, step in objects(response.get("steps")):
        start, deltas = _step(step, chunking)
        events.append({"event_type": "step.start", "index": index, "step": start})
        events += [{"event_type": "step.delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"event_type": "step.stop", "index": index})
    return [*events, {"event_type": "interaction.completed", "interaction": ended}, DONE]


def _step(step: Json, chunking: Chunking) -> tuple[Json, list[Json]]:
    """The step as it starts, and its deltas."""
    deltas: list[Json] = []
    match step.get("type"):
        case "model_output":
            for _, part in objects(step.get("content")):
                deltas += _content(without(part, "annotations"), chunking)
                if part.get("annotations"):
                    deltas.append({"type": "text_annotation_delta", "annotations": part["annotations"]})
            return without(step, "content"), deltas
        case "thought":
            for _, part in objects(step.get("summary")):
                deltas += [
                    {"type": "thought_summary", "content": piece} for piece in _content(part, chunking)
                ]
            if step.get("signature"):
                deltas.append({"type": "thought_signature", "signature": step["signature"]})
            return without(step, "summary", "signature"), deltas
        case "function_call":
            pieces = chunking.fragments(step.get("arguments", {}))
            return step | {"arguments": {}}, [{"type": "arguments_delta", "arguments": p} for p in pieces]
    return step, deltas


def _content(part: Json, chunking: Chunking) -> list[Json]:
    pieces = chunking.split(part["text"]) if isinstance(part.get("text"), str) else []
    return [part | {"text": piece} for piece in pieces] or [part]
