"""Replies of Chat Completions."""

from collections.abc import Sequence

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import DONE, Json
from wireproof.strategies.answering import outline
from wireproof.strategies.answering.outline import Reply, Usage
from wireproof.strategies.values import booleans, deltas, json_text, one_of, rarely, sometimes

_HEAD = {"id": "chatcmpl-1", "created": outline.CREATED, "model": "gpt-4.1"}


@st.composite
def replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, "length", "content_filter") if draw(sometimes) else None
    answer = outline.answer(draw, "chat", tools, ends_early=bool(early))
    message: Json = {"role": "assistant", "content": None, "refusal": None}
    changes: list[Json] = [{"role": "assistant", "content": one_of(draw, "", None)}]
    if thought := "".join(answer.thoughts or ()):
        message["reasoning_content"] = thought  # as compatible servers send it
        changes += [{"reasoning_content": piece} for piece in deltas(draw, thought)]
    if text := "".join(answer.texts):
        field = "refusal" if not early and not answer.calls and draw(rarely) else "content"
        message[field] = text
        changes += [{field: piece} for piece in deltas(draw, text)]
        if field == "content" and (span := outline.cited_span(draw, text)):
            citation = {**outline.CITED, "start_index": span[0], "end_index": span[1]}
            message["annotations"] = [{"type": "url_citation", "url_citation": citation}]
            changes.append({"annotations": message["annotations"]})
    calls: list[Json] = [
        {
            "id": c.id,
            "type": "function",
            "function": {"name": c.name, "arguments": json_text(draw, c.arguments)},
        }
        for c in answer.calls
    ]
    if draw(rarely) and calls:
        early, cut = "length", calls[-1]["function"]
        cut["arguments"] = outline.cut_short(draw, cut["arguments"])
    message |= {"tool_calls": calls} if calls else {}
    changes += outline.interleaved(
        draw, [_call_changes(draw, index, call) for index, call in enumerate(calls)]
    )
    finish, usage = early or ("tool_calls" if calls else "stop"), _usage(draw, answer.usage)
    choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": finish}
    response = _HEAD | {"object": "chat.completion", "choices": [choice], "usage": usage}
    return outline.reply(response, [*_chunks(draw, changes, finish, usage), DONE])


def _call_changes(draw: DrawFn, index: int, call: Json) -> list[Json]:
    pieces = deltas(draw, call["function"]["arguments"])
    first = call | {"function": call["function"] | {"arguments": pieces.pop(0) if draw(sometimes) else ""}}
    parts = [first, *({"function": {"arguments": piece}} for piece in pieces)]
    return [{"tool_calls": [{"index": index} | part]} for part in parts]


def _chunks(draw: DrawFn, changes: list[Json], finish: str, usage: Json) -> list[Json]:
    if len(changes) > 1 and draw(sometimes):
        changes = [changes[0] | changes[1], *changes[2:]]
    if not draw(sometimes):
        changes = [*changes, {}]
    choices: list[Json] = [{"index": 0, "delta": change, "finish_reason": None} for change in changes]
    choices[-1]["finish_reason"] = finish
    head = _HEAD | {"object": "chat.completion.chunk"}
    return [*(head | {"choices": [choice]} for choice in choices), head | {"choices": [], "usage": usage}]


def _usage(draw: DrawFn, usage: Usage) -> Json:
    counts: Json = {"prompt_tokens": usage.input, "completion_tokens": usage.output}
    counts["total_tokens"] = usage.input + usage.output
    if usage.cache_read or usage.cache_write or usage.reasoning or draw(booleans):
        counts["prompt_tokens_details"] = {
            "cached_tokens": usage.cache_read,
            "cache_write_tokens": usage.cache_write,
        }
        counts["completion_tokens_details"] = {"reasoning_tokens": usage.reasoning}
    return counts
