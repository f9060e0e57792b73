"""A whole reply as the stream that would have carried it, for a gateway that always streams upstream."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from wireproof.core.payload import DONE, Json
from wireproof.formats.base.folding import as_object, objects, without
from wireproof.formats.registry import Format


def unfold(body: object, format: Format) -> list[Any]:
    return list(_WRITERS[format](as_object(body)))


def _chat(body: Json) -> Iterator[Any]:
    head = without(body, "choices", "usage") | {"object": "chat.completion.chunk"}
    for position, choice in objects(body.get("choices")):
        delta = dict(as_object(choice.get("message")))
        if delta.get("tool_calls"):
            delta["tool_calls"] = [{"index": n} | call for n, call in objects(delta["tool_calls"])]
        start = {"index": position} | without(choice, "message") | {"delta": delta, "finish_reason": None}
        yield head | {"choices": [start]}
        end = {"index": start["index"], "delta": {}, "finish_reason": choice.get("finish_reason")}
        yield head | {"choices": [end]}
    if body.get("usage"):
        yield head | {"choices": [], "usage": body["usage"]}
    yield DONE


def _messages(body: Json) -> Iterator[Any]:
    ending = {name: body[name] for name in ("stop_reason", "stop_sequence", "stop_details") if name in body}
    yield {"type": "message_start", "message": body | dict.fromkeys(ending) | {"content": []}}
    for index, block in objects(body.get("content")):
        start, deltas = dict(block), []
        for citation in start.pop("citations", None) or ():
            deltas.append({"type": "citations_delta", "citation": citation})
        for name in ("text", "thinking", "signature"):
            if isinstance(block.get(name), str):
                start[name] = ""
                deltas.append({"type": f"{name}_delta", name: block[name]})
        if "input" in block:
            start["input"] = {}
            deltas.append({"type": "input_json_delta", "partial_json": json.dumps(block["input"])})
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    yield {"type": "message_delta", "delta": ending, "usage": body.get("usage")}
    yield {"type": "message_stop"}


# For each kind of item: the field that is streamed, and its events' name.
_ITEM_TEXTS = {
    "function_call": ("arguments", "function_call_arguments"),
    "custom_tool_call": ("input", "custom_tool_call_input"),
}
_PART_TEXTS = {
    "output_text": ("text", "output_text"),
    "refusal": ("refusal", "refusal"),
    "reasoning_text": ("text", "reasoning_text"),
    "summary_text": ("text", "reasoning_summary_text"),
}
_PART_LISTS = (("summary", "reasoning_summary_part"), ("content", "content_part"))


def _responses(body: Json) -> Iterator[Any]:
    opening: Json = body | {"status": "in_progress", "output": [], "usage": None}
    opening |= {name: None for name in ("error", "incomplete_details") if name in body}
    events: list[tuple[str, Json]] = [("created", {"response": opening})]
    for index, item in objects(body.get("output")):
        events += _item_events(item, index)
    status = body.get("status")
    events.append((status if status in ("incomplete", "failed") else "completed", {"response": body}))
    for number, (name, fields) in enumerate(events):
        yield {"type": f"response.{name}", "sequence_number": number, **fields}


def _item_events(item: Json, index: int) -> Iterator[tuple[str, Json]]:
    at = {"item_id": item.get("id"), "output_index": index}
    field, name = _ITEM_TEXTS.get(str(item.get("type")), ("", ""))
    empty: Json = {key: [] for key, _ in _PART_LISTS if item.get(key)} | ({field: ""} if field else {})
    empty |= {"status": "in_progress"} if "status" in item else {}
    yield "output_item.added", {"output_index": index, "item": item | empty}
    if field:
        yield f"{name}.delta", at | {"delta": item.get(field)}
        yield f"{name}.done", at | {field: item.get(field)}
    for key, event in _PART_LISTS:
        for position, part in objects(item.get(key)):
            yield from _part_events(part, event, at | {f"{key}_index": position})
    yield "output_item.done", {"output_index": index, "item": item}


def _part_events(part: Json, event: str, at: Json) -> Iterator[tuple[str, Json]]:
    field, name = _PART_TEXTS.get(str(part.get("type")), ("", ""))
    empty: Json = {key: [] for key in ("annotations", "logprobs") if key in part}
    yield f"{event}.added", at | {"part": part | empty | ({field: ""} if field else {})}
    if field:
        more = {"logprobs": part.get("logprobs") or []} if name == "output_text" else {}
        yield f"{name}.delta", at | {"delta": part.get(field)} | more
        for number, note in objects(part.get("annotations")):
            yield "output_text.annotation.added", at | {"annotation_index": number, "annotation": note}
        yield f"{name}.done", at | {field: part.get(field)} | more
    yield f"{event}.done", at | {"part": part}


def _gemini(body: Json) -> Iterator[Any]:
    yield body


def _interactions(body: Json) -> Iterator[Any]:
    opening = without(body, "steps", "usage") | {"status": "in_progress"}
    yield {"event_type": "interaction.created", "interaction": opening}
    for index, step in objects(body.get("steps")):
        start, deltas = _step_parts(step)
        yield {"event_type": "step.start", "index": index, "step": start}
        yield from ({"event_type": "step.delta", "index": index, "delta": delta} for delta in deltas)
        yield {"event_type": "step.stop", "index": index}
    yield {"event_type": "interaction.completed", "interaction": without(body, "steps")}
    yield DONE


def _step_parts(step: Json) -> tuple[Json, list[Json]]:
    deltas: list[Json] = []
    match step.get("type"):
        case "model_output":
            for _, part in objects(step.get("content")):
                deltas.append(without(part, "annotations"))
                if part.get("annotations"):
                    deltas.append({"type": "text_annotation_delta", "annotations": part["annotations"]})
            return without(step, "content"), deltas
        case "thought":
            deltas = [
                {"type": "thought_summary", "content": part} for _, part in objects(step.get("summary"))
            ]
            if step.get("signature"):
                deltas.append({"type": "thought_signature", "signature": step["signature"]})
            return without(step, "summary", "signature"), deltas
        case "function_call":
            arguments = json.dumps(step.get("arguments", {}))
            return step | {"arguments": {}}, [{"type": "arguments_delta", "arguments": arguments}]
        case _:
            return step, deltas


_WRITERS: dict[Format, Callable[[Json], Iterator[Any]]] = {
    "chat": _chat,
    "responses": _responses,
    "messages": _messages,
    "gemini": _gemini,
    "interactions": _interactions,
}
