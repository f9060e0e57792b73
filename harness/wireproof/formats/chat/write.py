"""Writes a Chat completion, and a completion as its chunks."""

from typing import Any

from wireproof.core.payload import DONE, Json
from wireproof.formats.base.folding import as_object, objects, without
from wireproof.formats.base.writing import Chunking, Generation

FINISH_WITH_CONTENT = "finish-with-content"  # no chunk of its own for `finish_reason`
NULL_CONTENT = "null-content"  # beside the role, in place of ""
STREAM_OPTIONS = (FINISH_WITH_CONTENT, NULL_CONTENT)

_TEXTS = ("reasoning_content", "reasoning", "content", "refusal")


def write_response(reply: Generation) -> Json:
    message: Json = {"role": "assistant", "content": "".join(reply.texts) or None, "refusal": None}
    if thought := "".join(reply.thoughts or ()):
        message["reasoning_content"] = thought  # as compatible servers send it
    for call in reply.calls:
        function = {"arguments": reply.dump(call.arguments)}
        kind, given = ("function", function) if call.text is None else ("custom", {"input": call.text})
        entry = {"id": call.id or reply.new_id("call_"), "type": kind, kind: {"name": call.name} | given}
        message.setdefault("tool_calls", []).append(entry)
    used = reply.usage
    usage: Json = {"prompt_tokens": used.input, "completion_tokens": used.output, "total_tokens": used.total}
    if used.is_itemized:
        usage["prompt_tokens_details"] = {
            "cached_tokens": used.cache_read,
            "cache_write_tokens": used.cache_write,
        }
        usage["completion_tokens_details"] = {"reasoning_tokens": used.reasoning}
    finish = "tool_calls" if reply.calls else "stop"
    choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": finish}
    head = {"id": reply.new_id("chatcmpl-"), "created": reply.created, "model": reply.model}
    return head | {"object": "chat.completion", "choices": [choice], "usage": usage}


def unfold(response: Json, chunking: Chunking) -> list[Any]:
    head = without(response, "choices", "usage", "error") | {"object": "chat.completion.chunk"}
    chunks = []
    for position, choice in objects(response.get("choices")):
        deltas = _deltas(as_object(choice.get("message")), chunking)
        blank = {"index": choice.get("index", position), "logprobs": None, "finish_reason": None}
        pieces = [blank | {"delta": delta} for delta in deltas]
        pieces[-1]["logprobs"] = choice.get("logprobs")
        if FINISH_WITH_CONTENT not in chunking.options:
            pieces.append(blank | {"delta": {}})
        pieces[-1] |= without(choice, "message", "logprobs")
        chunks += [head | {"choices": [piece]} for piece in pieces]
    chunks += [
        head | {"choices": [], name: response[name]} for name in ("usage", "error") if response.get(name)
    ]
    return [*chunks, DONE]


def _deltas(message: Json, chunking: Chunking) -> list[Json]:
    texts = {name: text for name in _TEXTS if isinstance(text := message.get(name), str) and text}
    if message.get("reasoning_details"):  # they say the reasoning again, so they share its delta
        texts = without(texts, "reasoning_content", "reasoning")
    twins = (
        ("reasoning",)
        if "reasoning" in texts and texts["reasoning"] == texts.get("reasoning_content")
        else ()
    )
    opening = {"role": "assistant"} | without(message, *texts, "tool_calls", "annotations")
    if "content" in texts:
        opening["content"] = None if NULL_CONTENT in chunking.options else ""
    later: list[Json] = [
        dict.fromkeys((name, *(twins if name == "reasoning_content" else ())), piece)
        for name, text in without(texts, *twins).items()
        for piece in chunking.split(text)
    ]
    if message.get("annotations"):
        later.append({"annotations": message["annotations"]})
    later += chunking.order([_call(n, call, chunking) for n, call in objects(message.get("tool_calls"))])
    deltas = [opening]
    for delta in later:
        if not any(map(deltas[-1].get, delta)) and chunking.joins():
            deltas[-1] |= delta
        else:
            deltas.append(delta)
    return deltas


def _call(index: int, call: Json, chunking: Chunking) -> list[Json]:
    kind, field = ("custom", "input") if call.get("custom") else ("function", "arguments")
    parts = [call]
    if isinstance(text := as_object(call.get(kind)).get(field), str):
        pieces = chunking.split(text)
        first = call | {kind: call[kind] | {field: pieces.pop(0) if pieces and chunking.joins() else ""}}
        parts = [first, *({kind: {field: piece}} for piece in pieces)]
    return [{"tool_calls": [{"index": index} | without(part, "index")]} for part in parts]
