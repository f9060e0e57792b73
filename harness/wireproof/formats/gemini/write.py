"""Writes a generateContent response, and a response as its chunks."""

from typing import Any

from wireproof.core.payload import Json
from wireproof.formats.base.folding import as_object, objects, without
from wireproof.formats.base.writing import Chunking, Generation

CLOSING_CHUNK = "closing-chunk"  # `finishReason` comes with an empty text
OUTPUT_COUNTS_LAST = "output-counts-last"  # earlier chunks count only the prompt
STREAM_OPTIONS = (CLOSING_CHUNK, OUTPUT_COUNTS_LAST)


def write_response(reply: Generation) -> Json:
    thoughts: list[Json] = [{"text": "".join(reply.thoughts), "thought": True}] if reply.thoughts else []
    texts: list[Json] = [{"text": "".join(reply.texts)}] if reply.texts else []
    calls: list[Json] = [
        {"functionCall": ({"id": call.id} if call.id else {}) | {"name": call.name, "args": call.arguments}}
        for call in reply.calls
    ]
    if reply.signature and (signed := calls or (texts if reply.thoughts is not None else [])):
        signed[0]["thoughtSignature"] = reply.signature
    counts = {
        "promptTokenCount": reply.usage.input,
        "cachedContentTokenCount": reply.usage.cache_read,
        "candidatesTokenCount": reply.usage.answer,
        "thoughtsTokenCount": reply.usage.reasoning,
        "totalTokenCount": reply.usage.total,
    }
    parts = thoughts + texts + calls
    content = {"role": "model", "parts": parts} if parts else {"role": "model"}
    return {
        "candidates": [{"content": content, "finishReason": "STOP", "index": 0}],
        "usageMetadata": {name: count for name, count in counts.items() if count},
        "modelVersion": reply.model,
        "responseId": reply.new_id(""),
    }


def unfold(response: Json, chunking: Chunking) -> list[Any]:
    groups: list[list[Json]] = []
    for position, candidate in objects(response.get("candidates")):
        first, *later = _candidate(candidate, candidate.get("index", position), chunking)
        if groups and chunking.joins():
            groups[-1].append(first)
        else:
            groups.append([first])
        groups += [[piece] for piece in later]
    chunks = [response | {"candidates": group} for group in groups] or [response]
    usage = as_object(response.get("usageMetadata"))
    if OUTPUT_COUNTS_LAST in chunking.options and "promptTokenCount" in usage:
        so_far = dict.fromkeys(("promptTokenCount", "totalTokenCount"), usage["promptTokenCount"])
        chunks[:-1] = [chunk | {"usageMetadata": so_far} for chunk in chunks[:-1]]
    return chunks


def _candidate(candidate: Json, index: int, chunking: Chunking) -> list[Json]:
    content = as_object(candidate.get("content"))
    groups: list[list[Json]] = []
    for piece in (piece for _, part in objects(content.get("parts")) for piece in _part(part, chunking)):
        if groups and chunking.joins():
            groups[-1].append(piece)
        else:
            groups.append([piece])
    if groups and CLOSING_CHUNK in chunking.options:
        groups.append([{"text": ""}])
    pieces: list[Json] = [{"content": content | {"parts": group}, "index": index} for group in groups]
    return [*pieces[:-1], candidate | (pieces[-1] if pieces else {"index": index})]


def _part(part: Json, chunking: Chunking) -> list[Json]:
    """Where a text is cut, its signature comes last, in a part without text."""
    pieces = chunking.split(part["text"]) if isinstance(part.get("text"), str) else []
    if len(pieces) < 2:
        return [part]
    marks = without(part, "text", "thought")
    closing = [part | {"text": ""}] if marks else []
    return [without(part, *marks) | {"text": piece} for piece in pieces] + closing
