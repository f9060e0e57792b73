"""Writes a response, and a response as its events."""

from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object, objects, without
from wireproof.formats.base.writing import Chunking, Generation
from wireproof.formats.converse.redaction import blob_of

PADDED = "padded"  # each event has the field `p`
EMPTY_FRAGMENT = "empty-fragment"  # it opens a call's input, and is all of an empty one
STREAM_OPTIONS = (PADDED, EMPTY_FRAGMENT)

_ENDING = ("stopReason", "additionalModelResponseFields")
_PADDING = "abcdefghijklmnopqrstuvwxyz"


def thought(text: str, signature: str | None) -> Json:
    signed = {"signature": signature} if signature else {}
    return {"reasoningContent": {"reasoningText": {"text": text} | signed}}


def redacted(data: str) -> Json:
    return {"reasoningContent": {"redactedContent": blob_of(data)}}


def tool_use(call_id: str | None, name: str, arguments: Json) -> Json:
    return {"toolUse": {"toolUseId": call_id, "name": name, "input": arguments}}


def write_response(reply: Generation) -> Json:
    thoughts = [] if reply.thoughts is None else reply.thoughts or [""]
    blocks = [thought(text, reply.signature) for text in thoughts]
    blocks += [{"text": text} for text in reply.texts]
    blocks += [tool_use(c.id or reply.new_id("tooluse_"), c.name, c.arguments) for c in reply.calls]
    used = reply.usage
    usage = {"inputTokens": used.fresh, "outputTokens": used.output, "totalTokens": used.total}
    if used.is_itemized:
        usage |= {"cacheReadInputTokens": used.cache_read, "cacheWriteInputTokens": used.cache_write}
    return {
        "output": {"message": {"role": "assistant", "content": blocks}},
        "stopReason": "tool_use" if reply.calls else "end_turn",
        "usage": usage,
        "metrics": {"latencyMs": 412},
    }


def unfold(response: Json, chunking: Chunking) -> list[Any]:
    message = as_object(as_object(response.get("output")).get("message"))
    events: list[tuple[str, Json]] = [("messageStart", without(message, "content"))]
    for index, block in objects(message.get("content")):
        place = {"contentBlockIndex": index}
        start, deltas = _block(block, chunking)
        events += [("contentBlockStart", place | {"start": start})] if start else []
        events += [("contentBlockDelta", place | {"delta": delta}) for delta in deltas]
        events.append(("contentBlockStop", place))
    events.append(("messageStop", {name: response[name] for name in _ENDING if name in response}))
    if rest := without(response, "output", *_ENDING):
        events.append(("metadata", rest))
    if PADDED in chunking.options:
        events = [(kind, body | {"p": _PADDING[: 1 + n * 7 % 26]}) for n, (kind, body) in enumerate(events)]
    return [{kind: body} for kind, body in events]


def _block(block: Json, chunking: Chunking) -> tuple[Json, list[Json]]:
    """The block's start, if it has one, and its deltas."""

    def pieces(node: Json) -> list[Json]:
        return [{"text": piece} for piece in chunking.split(str(node.get("text") or ""))]

    kind, inner = next(((name, as_object(v)) for name, v in block.items() if v is not None), ("text", {}))
    match kind:
        case "text":
            return {}, pieces(block) or [{"text": ""}]
        case "citationsContent":
            texts = [piece for _, part in objects(inner.get("content")) for piece in pieces(part)]
            return {}, [{"citation": cited} for _, cited in objects(inner.get("citations"))] + texts
        case "reasoningContent" if said := as_object(inner.get("reasoningText")):
            signed = [{"signature": said["signature"]}] if said.get("signature") else []
            return {}, [{kind: delta} for delta in pieces(said) + signed or [{"text": ""}]]
        case "toolUse":
            fragments = chunking.fragments(inner.get("input"))
            if EMPTY_FRAGMENT in chunking.options:
                fragments = [""] if inner.get("input") == {} else ["", *fragments]
            return {kind: without(inner, "input")}, [{kind: {"input": piece}} for piece in fragments]
        case "toolResult":
            return {kind: without(inner, "content")}, [{kind: inner.get("content")}]
        case "image":
            return {kind: {"format": inner.get("format")}}, [{kind: without(inner, "format")}]
        case _:
            return {}, [block]
