"""Replies of Messages."""

from collections.abc import Sequence

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from wireproof.core.payload import Json
from wireproof.strategies.answering import outline
from wireproof.strategies.answering.outline import Reply, Usage
from wireproof.strategies.values import booleans, deltas, json_text, one_of, rarely, signatures, sometimes

_HEAD = {"id": "msg_1", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5"}
_EARLY_ENDS = ("max_tokens", "stop_sequence", "refusal", "pause_turn", "model_context_window_exceeded")

_FOUND = {"type": "web_search_result", **outline.CITED, "encrypted_content": "ZW5j", "page_age": None}
_SEARCH: list[Json] = [
    {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "a page"}},
    {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": [_FOUND]},
]
_CITATION = {
    "type": "web_search_result_location",
    **outline.CITED,
    "encrypted_index": "aWR4",
    "cited_text": "Words.",
}


@st.composite
def replies(draw: DrawFn, tools: Sequence[str]) -> Reply:
    early = one_of(draw, *_EARLY_ENDS) if draw(sometimes) else None
    answer = outline.answer(draw, "messages", tools, ends_early=bool(early))
    blocks = [] if answer.thoughts is None else [_thinking(draw, text) for text in answer.thoughts or [""]]
    searches = not answer.calls and draw(sometimes)
    blocks += _SEARCH if searches else []
    for text in answer.texts:
        is_cited = searches and text.strip() and draw(booleans)
        blocks.append({"type": "text", "text": text} | ({"citations": [_CITATION]} if is_cited else {}))
    blocks += [{"type": "tool_use", "id": c.id, "name": c.name, "input": c.arguments} for c in answer.calls]
    if answer.calls and answer.texts and draw(rarely):
        blocks.append(blocks.pop(-len(answer.calls) - 1))  # text after the calls
    end = {
        "stop_reason": early or ("tool_use" if answer.calls else "end_turn"),
        "stop_sequence": "END" if early == "stop_sequence" else None,
    }
    read, written = _usage(answer.usage)
    started: Json = _HEAD | {"content": [], **dict.fromkeys(end), "usage": read | {"output_tokens": 1}}
    events: list[Json] = [{"type": "message_start", "message": started}]
    for index, block in enumerate(blocks):
        blank, changes = _streamed(draw, block)
        events.append({"type": "content_block_start", "index": index, "content_block": blank})
        events += [{"type": "content_block_delta", "index": index, "delta": change} for change in changes]
        events.append({"type": "content_block_stop", "index": index})
    if draw(sometimes):
        events.insert(draw(st.integers(1, len(events))), {"type": "ping"})
    events.append(
        {"type": "message_delta", "delta": end, "usage": (read if draw(booleans) else {}) | written}
    )
    response = _HEAD | {"content": blocks, **end, "usage": read | written}
    return outline.reply(response, [*events, {"type": "message_stop"}])


def _thinking(draw: DrawFn, text: str) -> Json:
    if not text and draw(booleans):
        return {"type": "redacted_thinking", "data": draw(signatures)}
    return {"type": "thinking", "thinking": text, "signature": draw(signatures)}


def _streamed(draw: DrawFn, block: Json) -> tuple[Json, list[Json]]:
    """The block as it starts, and its deltas."""
    match block["type"]:
        case "text":
            changes = [{"type": "citations_delta", "citation": cited} for cited in block.get("citations", ())]
            changes += [{"type": "text_delta", "text": piece} for piece in deltas(draw, block["text"])]
            return {"type": "text", "text": ""}, changes
        case "thinking":
            changes = [{"type": "thinking_delta", "thinking": p} for p in deltas(draw, block["thinking"])]
            changes.append({"type": "signature_delta", "signature": block["signature"]})
            return block | {"thinking": "", "signature": ""}, changes
        case "tool_use" | "server_tool_use":
            pieces = ["", *deltas(draw, json_text(draw, block["input"]) if block["input"] else "")]
            return block | {"input": {}}, [{"type": "input_json_delta", "partial_json": p} for p in pieces]
    return block, []


def _usage(usage: Usage) -> tuple[Json, Json]:
    """The counts of input, and those of output."""
    read = {
        "input_tokens": usage.fresh,
        "cache_creation_input_tokens": usage.cache_write,
        "cache_read_input_tokens": usage.cache_read,
    }
    details = {"output_tokens_details": {"thinking_tokens": usage.reasoning}} if usage.reasoning else {}
    return read, {"output_tokens": usage.output, **details}
