"""Replies of generateContent."""

from collections.abc import Sequence

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.strategies.answering import outline
from wireproof.strategies.answering.outline import Answer, Reply, Usage
from wireproof.strategies.values import PNG, booleans, deltas, media, one_of, rarely, signatures, sometimes

_HEAD = {"modelVersion": "gemini-2.5-flash", "responseId": "r1"}
_EARLY_ENDS = ("MAX_TOKENS", "SAFETY", "RECITATION", "PROHIBITED_CONTENT", "MALFORMED_FUNCTION_CALL", "OTHER")
_BLOCKED = "blocked prompt"


@st.composite
def replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, *_EARLY_ENDS, _BLOCKED) if draw(sometimes) else None
    if early == _BLOCKED:
        counts = {"promptTokenCount": 10, "totalTokenCount": 10}
        blocked = {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}, "usageMetadata": counts} | _HEAD
        return outline.reply(blocked, [blocked])
    answer = outline.answer(draw, "gemini", tools, ends_early=bool(early))
    parts = _parts(draw, answer)
    end: Json = {"finishReason": early or "STOP"}
    end |= _grounding(draw, parts)
    groups: list[list[Json]] = []
    for piece in (piece for part in parts for piece in _pieces(draw, part)):
        if draw(sometimes) and groups:
            groups[-1].append(piece)
        else:
            groups.append([piece])
    if not groups or draw(sometimes):
        groups.append([{"text": ""}] if groups else [])
    usage = _usage(answer.usage)
    so_far = usage if draw(booleans) else _usage(answer.usage._replace(answer=0, reasoning=0))
    stream = [_body(group, {}, so_far) for group in groups[:-1]] + [_body(groups[-1], end, usage)]
    return outline.reply(_body(parts, end, usage), stream)


def _parts(draw: DrawFn, answer: Answer) -> list[Json]:
    thoughts: list[Json] = [{"text": "".join(answer.thoughts), "thought": True}] if answer.thoughts else []
    said: list[Json] = [{"text": "".join(answer.texts)}] if answer.texts else []
    if draw(rarely) and said:
        said.append({"inlineData": {"mimeType": PNG, "data": draw(media((PNG,))).data}})
    has_ids = bool(answer.calls) and draw(booleans)
    calls: list[Json] = [
        {"functionCall": ({"id": call.id} if has_ids else {}) | {"name": call.name, "args": call.arguments}}
        for call in answer.calls
    ]
    if answer.thoughts is not None and (calls or said):
        (calls[0] if calls else said[-1])["thoughtSignature"] = draw(signatures)
    return thoughts + said + calls


def _grounding(draw: DrawFn, parts: list[Json]) -> Json:
    text = parts[0].get("text", "") if parts and not parts[0].get("thought") else ""
    if not (span := outline.cited_span(draw, text)):
        return {}
    start, end = outline.in_bytes(text, span)
    segment = {"startIndex": start, "endIndex": end, "text": text[span[0] : span[1]]}
    grounding = {
        "webSearchQueries": ["a page"],
        "groundingChunks": [{"web": {"uri": outline.CITED["url"], "title": outline.CITED["title"]}}],
        "groundingSupports": [{"segment": segment, "groundingChunkIndices": [0]}],
    }
    return {"groundingMetadata": grounding}


def _pieces(draw: DrawFn, part: Json) -> list[Json]:
    """A text's signature comes last, in a part without text."""
    if "text" not in part:
        return [part]
    unsigned = {name: value for name, value in part.items() if name != "thoughtSignature"}
    pieces = [unsigned | {"text": piece} for piece in deltas(draw, part["text"])]
    return [*pieces, part | {"text": ""}] if "thoughtSignature" in part else pieces


def _body(parts: list[Json], end: Json, usage: Json) -> Json:
    content = {"role": "model", "parts": parts} if parts else {"role": "model"}
    return {"candidates": [{"content": content, **end, "index": 0}], "usageMetadata": usage} | _HEAD


def _usage(usage: Usage) -> Json:
    counts = {
        "promptTokenCount": usage.input,
        "cachedContentTokenCount": usage.cache_read,
        "candidatesTokenCount": usage.answer,
        "thoughtsTokenCount": usage.reasoning,
        "totalTokenCount": usage.input + usage.output,
    }
    return {name: count for name, count in counts.items() if count}
