"""Replies of Interactions."""

from collections.abc import Sequence

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import DONE, Json
from wireproof.strategies.answering import outline
from wireproof.strategies.answering.outline import Answer, Reply, Usage
from wireproof.strategies.values import booleans, deltas, json_text, one_of, signatures, sometimes

_HEAD = {"id": "v1_1", "object": "interaction", "model": "gemini-3.5-flash"}
_TIMES = {"created": "2026-09-21T14:13:20Z", "updated": "2026-09-21T14:13:20Z"}


@st.composite
def replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, "incomplete", "cancelled", "failed") if draw(sometimes) else None
    answer = outline.answer(draw, "interactions", tools, ends_early=bool(early))
    steps = _steps(draw, answer)
    status = early or ("requires_action" if answer.calls else "completed")
    ended = _HEAD | {"status": status, **_TIMES, "usage": _usage(answer.usage)}
    events: list[Json] = [
        {"event_type": "interaction.created", "interaction": _HEAD | {"status": "in_progress"}}
    ]
    if draw(booleans):
        update = {"interaction_id": _HEAD["id"], "status": "in_progress"}
        events.append({"event_type": "interaction.status_update"} | update)
    for index, step in enumerate(steps):
        blank, changes = _streamed(draw, step)
        events.append({"event_type": "step.start", "index": index, "step": blank})
        events += [{"event_type": "step.delta", "index": index, "delta": change} for change in changes]
        events.append({"event_type": "step.stop", "index": index})
    events.append({"event_type": "interaction.completed", "interaction": ended})
    return outline.reply(ended | {"steps": steps}, [*events, DONE])


def _steps(draw: DrawFn, answer: Answer) -> list[Json]:
    steps: list[Json] = []
    if answer.thoughts is not None:
        summary = {"summary": [{"type": "text", "text": "".join(answer.thoughts)}]} if answer.thoughts else {}
        steps.append({"type": "thought", "signature": draw(signatures), **summary})
    for text in answer.texts:
        content: Json = {"type": "text", "text": text}
        if len(answer.texts) == 1 and (span := outline.cited_span(draw, text)):
            start, end = outline.in_bytes(text, span)
            content["annotations"] = [
                {"type": "url_citation", **outline.CITED, "start_index": start, "end_index": end}
            ]
        steps.append({"type": "model_output", "content": [content]})
    return steps + [
        {"type": "function_call", "id": c.id, "name": c.name, "arguments": c.arguments} for c in answer.calls
    ]


def _streamed(draw: DrawFn, step: Json) -> tuple[Json, list[Json]]:
    """The step as it starts, and its deltas."""
    changes: list[Json]
    if step["type"] == "function_call":
        pieces = deltas(draw, json_text(draw, step["arguments"]))
        return step | {"arguments": {}}, [{"type": "arguments_delta", "arguments": piece} for piece in pieces]
    if step["type"] == "thought":
        pieces = [piece for part in step.get("summary", ()) for piece in deltas(draw, part["text"])]
        changes = [
            {"type": "thought_summary", "content": {"type": "text", "text": piece}} for piece in pieces
        ]
        changes.append({"type": "thought_signature", "signature": step["signature"]})
    else:
        content = step["content"][0]
        changes = [{"type": "text", "text": piece} for piece in deltas(draw, content["text"])]
        if "annotations" in content:
            changes.append({"type": "text_annotation_delta", "annotations": content["annotations"]})
    return {"type": step["type"]}, changes


def _usage(usage: Usage) -> Json:
    return {
        "total_input_tokens": usage.input,
        "total_cached_tokens": usage.cache_read,
        "total_output_tokens": usage.answer,
        "total_thought_tokens": usage.reasoning,
        "total_tokens": usage.input + usage.output,
    }
