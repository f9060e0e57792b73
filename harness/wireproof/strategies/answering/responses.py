"""Replies of Responses."""

from collections.abc import Sequence
from typing import NamedTuple

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.strategies.answering import outline
from wireproof.strategies.answering.outline import Reply, Usage
from wireproof.strategies.asking.outline import Call
from wireproof.strategies.values import booleans, deltas, json_text, one_of, rarely, signatures, sometimes

_STARTED: Json = {
    "id": "resp_1",
    "object": "response",
    "created_at": outline.CREATED,
    "status": "in_progress",
    "model": "gpt-5",
    "output": [],
    "error": None,
    "incomplete_details": None,
    "parallel_tool_calls": True,
    "tool_choice": "auto",
    "tools": [],
    "usage": None,
}
_EARLY_ENDS: tuple[Json, ...] = (
    {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}},
    {"status": "incomplete", "incomplete_details": {"reason": "content_filter"}},
    {"status": "failed", "error": {"code": "server_error", "message": "The server had an error."}},
)


class _Item(NamedTuple):
    done: Json
    blank: Json  # the fields that differ when the item is added
    events: list[Json]


@st.composite
def replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, *_EARLY_ENDS) if draw(sometimes) else None
    answer = outline.answer(draw, "responses", tools, ends_early=bool(early))
    items = [] if answer.thoughts is None else [_reasoning(draw, answer.thoughts)]
    groups = [[text] for text in answer.texts] if draw(booleans) else [answer.texts]
    refuses = not early and not answer.calls and draw(rarely)
    items += [_message(draw, number, texts, refuses=refuses) for number, texts in enumerate(groups) if texts]
    calls_start = len(items)
    items += [_call(draw, number, call) for number, call in enumerate(answer.calls)]
    response = _STARTED | (early or {"status": "completed"})
    response |= {"output": [item.done for item in items], "usage": _usage(answer.usage)}
    runs = [_run(index, item) for index, item in enumerate(items)]
    events = [
        _event("created", response=_STARTED),
        *([_event("in_progress", response=_STARTED)] if draw(booleans) else []),
        *(event for run in runs[:calls_start] for event in run),
        *outline.interleaved(draw, runs[calls_start:]),
        _event(response["status"], response=response),
    ]
    return outline.reply(response, [event | {"sequence_number": n} for n, event in enumerate(events)])


def _event(kind: str, **fields: object) -> Json:
    return {"type": f"response.{kind}", **fields}


def _run(index: int, item: _Item) -> list[Json]:
    added = {name: value for name, value in (item.done | item.blank).items() if value is not None}
    return [
        _event("output_item.added", output_index=index, item=added),
        *(event | {"item_id": item.done["id"], "output_index": index} for event in item.events),
        _event("output_item.done", output_index=index, item=item.done),
    ]


def _reasoning(draw: DrawFn, thoughts: list[str]) -> _Item:
    summary = [{"type": "summary_text", "text": text} for text in thoughts]
    events: list[Json] = []
    for index, part in enumerate(summary):
        run = [
            _event("reasoning_summary_part.added", part=part | {"text": ""}),
            *(_event("reasoning_summary_text.delta", delta=piece) for piece in deltas(draw, part["text"])),
            _event("reasoning_summary_text.done", text=part["text"]),
            _event("reasoning_summary_part.done", part=part),
        ]
        events += [event | {"summary_index": index} for event in run]
    signed = {"encrypted_content": draw(signatures)} if draw(booleans) else {}
    done = {"id": "rs_1", "type": "reasoning", "summary": summary} | signed
    return _Item(done, {"summary": [], "encrypted_content": None}, events)


def _message(draw: DrawFn, number: int, texts: list[str], *, refuses: bool) -> _Item:
    parts, events = [], []
    for index, text in enumerate(texts):
        part, run = _refusal(draw, text) if refuses else _text(draw, text)
        parts.append(part)
        events += [
            event | {"content_index": index} for event in (*run, _event("content_part.done", part=part))
        ]
    done = {
        "id": f"msg_{number}",
        "type": "message",
        "status": "completed",
        "role": "assistant",
        "content": parts,
    }
    return _Item(done, {"status": "in_progress", "content": []}, events)


def _text(draw: DrawFn, text: str) -> tuple[Json, list[Json]]:
    blank = {"type": "output_text", "text": "", "annotations": [], "logprobs": []}
    span = outline.cited_span(draw, text)
    cited = (
        [{"type": "url_citation", **outline.CITED, "start_index": span[0], "end_index": span[1]}]
        if span
        else []
    )
    return blank | {"text": text, "annotations": cited}, [
        _event("content_part.added", part=blank),
        *(_event("output_text.delta", delta=piece, logprobs=[]) for piece in deltas(draw, text)),
        *(_event("output_text.annotation.added", annotation_index=0, annotation=one) for one in cited),
        _event("output_text.done", text=text, logprobs=[]),
    ]


def _refusal(draw: DrawFn, text: str) -> tuple[Json, list[Json]]:
    return {"type": "refusal", "refusal": text}, [
        _event("content_part.added", part={"type": "refusal", "refusal": ""}),
        *(_event("refusal.delta", delta=piece) for piece in deltas(draw, text)),
        _event("refusal.done", refusal=text),
    ]


def _call(draw: DrawFn, number: int, call: Call) -> _Item:
    arguments = json_text(draw, call.arguments)
    done = {"id": f"fc_{number}", "type": "function_call", "status": "completed"}
    done |= {"call_id": call.id, "name": call.name, "arguments": arguments}
    events = [_event("function_call_arguments.delta", delta=piece) for piece in deltas(draw, arguments)]
    events.append(_event("function_call_arguments.done", arguments=arguments))
    return _Item(done, {"status": "in_progress", "arguments": ""}, events)


def _usage(usage: Usage) -> Json:
    return {
        "input_tokens": usage.input,
        "input_tokens_details": {"cached_tokens": usage.cache_read, "cache_write_tokens": usage.cache_write},
        "output_tokens": usage.output,
        "output_tokens_details": {"reasoning_tokens": usage.reasoning},
        "total_tokens": usage.input + usage.output,
    }
