"""An answer as Responses gives it."""

import time
from collections.abc import Iterator

from wireproof.core.payload import Json
from wireproof.provider.improvise.answer import Answer, new_id
from wireproof.provider.lanes import Attempt
from wireproof.provider.replies import Reply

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


def write(answer: Answer, attempt: Attempt) -> Reply:
    item = _item(answer)
    response = _response(answer, attempt.request, item)
    if not attempt.stream:
        return Reply.json(response)
    events = enumerate(_events(answer, response, item))
    return Reply.events(
        (f"response.{kind}", {"type": f"response.{kind}", "sequence_number": number, **fields})
        for number, (kind, fields) in events
    )


def _item(answer: Answer) -> Json:
    if not answer.call:
        content = [{"type": "output_text", "text": answer.text, "annotations": [], "logprobs": []}]
        return {
            "id": new_id("msg_"),
            "type": "message",
            "status": "completed",
            "role": "assistant",
            "content": content,
        }
    return {
        "id": new_id("fc_"),
        "type": "function_call",
        "status": "completed",
        "call_id": new_id("call_"),
        "name": answer.call.name,
        "arguments": answer.text,
        **({"namespace": answer.call.namespace} if answer.call.namespace else {}),
    }


def _response(answer: Answer, request: Json, item: Json) -> Json:
    return {
        "id": new_id("resp_"),
        "object": "response",
        "created_at": int(time.time()),
        "model": answer.model,
        "status": "completed",
        "error": None,
        "incomplete_details": None,
        "output": [item],
        "usage": {
            "input_tokens": answer.input_tokens,
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": answer.output_tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": answer.total_tokens,
        },
        **{
            name: default if request.get(name) is None else request[name] for name, default in _ECHOED.items()
        },
    }


def _events(answer: Answer, response: Json, item: Json) -> Iterator[tuple[str, Json]]:
    opening: Json = {**response, "status": "in_progress", "output": [], "usage": None}
    yield "created", {"response": opening}
    yield "in_progress", {"response": opening}
    empty: Json = {"arguments": ""} if answer.call else {"content": []}
    yield "output_item.added", {"output_index": 0, "item": {**item, "status": "in_progress", **empty}}
    yield from (_argument_events if answer.call else _text_events)(answer, item)
    yield "output_item.done", {"output_index": 0, "item": item}
    yield "completed", {"response": response}


def _argument_events(answer: Answer, item: Json) -> Iterator[tuple[str, Json]]:
    place = {"item_id": item["id"], "output_index": 0}
    for fragment in answer.fragments:
        yield "function_call_arguments.delta", {**place, "delta": fragment}
    yield "function_call_arguments.done", {**place, "arguments": answer.text}


def _text_events(answer: Answer, item: Json) -> Iterator[tuple[str, Json]]:
    place = {"item_id": item["id"], "output_index": 0, "content_index": 0}
    (part,) = item["content"]
    yield "content_part.added", {**place, "part": {**part, "text": ""}}
    for fragment in answer.fragments:
        yield "output_text.delta", {**place, "delta": fragment, "logprobs": []}
    yield "output_text.done", {**place, "text": answer.text, "logprobs": []}
    yield "content_part.done", {**place, "part": part}
