"""Writes a response, and a response as its events."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.folding import objects, without
from wireproof.formats.base.writing import Chunking, Generation, in_sequence
from wireproof.formats.responses.fold import GROWING

NO_IN_PROGRESS = "no-in-progress"
ENCRYPTED_AT_DONE = "encrypted-at-done"  # a reasoning item is added without its `encrypted_content`
STREAM_OPTIONS = (NO_IN_PROGRESS, ENCRYPTED_AT_DONE)

# The request's fields that a response repeats, with their defaults.
_ECHOED: Json = {
    "instructions": None,
    "max_output_tokens": None,
    "metadata": {},
    "parallel_tool_calls": True,
    "previous_response_id": None,
    "temperature": 1,
    "tool_choice": "auto",
    "tools": [],
    "top_p": 1,
}
# By the type of an item or a part: the subject of its deltas, and the field that they build.
_STREAMED = {kind: (name.removeprefix("response."), field) for name, (_, kind, field) in GROWING.items()}
_PART_EVENTS = {"summary": "reasoning_summary_part", "content": "content_part"}


def write_response(reply: Generation) -> Json:
    items: list[Json] = []
    if reply.thoughts is not None:
        summary = [{"type": "summary_text", "text": text} for text in reply.thoughts]
        signed = {"encrypted_content": reply.signature} if reply.signature else {}
        items.append({"id": reply.new_id("rs_"), "type": "reasoning", "summary": summary, **signed})
    for text in reply.texts:
        item = {"id": reply.new_id("msg_"), "type": "message", "status": "completed", "role": "assistant"}
        part = {"type": "output_text", "text": text, "annotations": [], "logprobs": []}
        items.append(item | {"content": [part]})
    for call in reply.calls:
        prefix, kind = ("fc_", "function_call") if call.text is None else ("ctc_", "custom_tool_call")
        item = {"id": reply.new_id(prefix), "type": kind, "status": "completed"}
        item |= {"call_id": call.id or reply.new_id("call_"), "name": call.name}
        item |= {"arguments": reply.dump(call.arguments)} if call.text is None else {"input": call.text}
        items.append(item | ({"namespace": call.namespace} if call.namespace else {}))
    used = reply.usage
    return {
        "id": reply.new_id("resp_"),
        "object": "response",
        "created_at": reply.created,
        "model": reply.model,
        "status": "completed",
        "error": None,
        "incomplete_details": None,
        "output": items,
        "usage": {
            "input_tokens": used.input,
            "input_tokens_details": {
                "cached_tokens": used.cache_read,
                "cache_write_tokens": used.cache_write,
            },
            "output_tokens": used.output,
            "output_tokens_details": {"reasoning_tokens": used.reasoning},
            "total_tokens": used.total,
        },
    } | {
        name: usual if reply.request.get(name) is None else reply.request[name]
        for name, usual in _ECHOED.items()
    }


def unfold(response: Json, chunking: Chunking) -> list[Any]:
    opening: Json = response | {"status": "in_progress", "output": [], "usage": None}
    opening |= {name: None for name in ("error", "incomplete_details") if name in response}
    events = [_event("created", response=opening)]
    if NO_IN_PROGRESS not in chunking.options:
        events.append(_event("in_progress", response=opening))
    for are_calls, items in groupby(objects(response.get("output")), lambda each: "call_id" in each[1]):
        runs = [list(_item(item, index, chunking)) for index, item in items]
        events += chunking.order(runs) if are_calls else in_sequence(runs)
    status = response.get("status")
    events.append(_event(status if status in ("incomplete", "failed") else "completed", response=response))
    return [event | {"sequence_number": number} for number, event in enumerate(events)]


def _event(kind: str, **fields: object) -> Json:
    return {"type": f"response.{kind}", **fields}


def _item(item: Json, index: int, chunking: Chunking) -> Iterator[Json]:
    at = {"item_id": item.get("id"), "output_index": index}
    lists = _PART_EVENTS if item.get("type") in ("message", "reasoning") else {}
    added: Json = _blank(item) | {name: [] for name in lists if item.get(name)}
    added |= {"status": "in_progress"} if "status" in item else {}
    if ENCRYPTED_AT_DONE in chunking.options and item.get("type") == "reasoning":
        added = without(added, "encrypted_content")
    yield _event("output_item.added", output_index=index, item=added)
    yield from _deltas(item, at, chunking)
    for name, subject in lists.items():
        for position, part in objects(item.get(name)):
            place = at | {f"{name}_index": position}
            empty: Json = {key: [] for key in ("annotations", "logprobs") if key in part}
            yield _event(f"{subject}.added", **place, part=_blank(part) | empty)
            yield from _deltas(part, place, chunking)
            yield _event(f"{subject}.done", **place, part=part)
    yield _event("output_item.done", output_index=index, item=item)


def _blank(node: Json) -> Json:
    _, field = _STREAMED.get(str(node.get("type")), ("", ""))
    return node | {field: ""} if isinstance(node.get(field), str) else node


def _deltas(node: Json, at: Json, chunking: Chunking) -> Iterator[Json]:
    subject, field = _STREAMED.get(str(node.get("type")), ("", ""))
    if not isinstance(text := node.get(field), str):
        return
    logprobs = {"logprobs": node.get("logprobs") or []} if subject == "output_text" else {}
    for number, piece in enumerate(chunking.split(text)):
        yield _event(f"{subject}.delta", **at, delta=piece) | {
            k: [] if number else v for k, v in logprobs.items()
        }
    for number, annotation in objects(node.get("annotations")):
        yield _event("output_text.annotation.added", **at, annotation_index=number, annotation=annotation)
    yield _event(f"{subject}.done", **at) | {field: text} | logprobs
