"""Assembles a whole stream into the reply that it stands for, keeping what no codec has a word for."""

from collections.abc import Callable
from typing import Any

from wirerelay.canonical.names import Format, Json
from wirerelay.canonical.usage import merge_raw
from wirerelay.wire import jsontext
from wirerelay.wire.framing import DONE, EventSplitter

_CHAT_TEXTS = ("content", "refusal", "reasoning", "reasoning_content", "arguments", "text", "summary")
_BLOCK_TEXTS = ("text", "thinking", "partial_json", "content")


def events_in(stream: bytes) -> list[Json]:
    """An event that cannot be read raises, since the reply would lack a piece. A cut may halve the last."""
    splitter = EventSplitter()
    whole = [data for _, data in splitter.feed(stream) if data != DONE]
    whole += [data for _, data in splitter.flush() if jsontext.object_in(data.decode(errors="replace"))]
    for data in whole:
        jsontext.check_limits(data)
    return [event for event in map(jsontext.load, whole) if isinstance(event, dict)]


def fold(events: list[Json], format: Format) -> Json:
    return _FOLDS[format](events)


def _given(fields: Json | None, *but: str) -> Json:
    return {name: value for name, value in (fields or {}).items() if value is not None and name not in but}


def _of_first_answer(pieces: list[Json] | None) -> list[Json]:
    return [piece for piece in pieces or () if not piece.get("index")]


def _chat(events: list[Json]) -> Json:
    reply: Json = {}
    choice: Json = {"index": 0, "message": {}}
    for chunk in events:
        reply |= _given(chunk)
        for piece in _of_first_answer(chunk.get("choices")):
            choice |= _given(piece, "delta", "message")
            _continue(choice["message"], piece.get("delta"))
    for call in choice["message"].get("tool_calls", ()):
        call.pop("index", None)
    return reply | {"object": "chat.completion", "choices": [choice]}


def _continue(whole: Json, delta: Json | None) -> None:
    for name, piece in _given(delta).items():
        if isinstance(piece, dict):
            _continue(whole.setdefault(name, {}), piece)
        elif name == "content" and list in (type(piece), type(whole.get(name))):
            whole[name] = _as_parts(whole.get(name))
            for part in _as_parts(piece):
                _add_content(whole[name], part)
        elif isinstance(piece, list):
            for entry in piece:
                _continue(_entry_for(entry, whole.setdefault(name, [])), entry)
        elif name in _CHAT_TEXTS:
            whole[name] = whole.get(name, "") + piece
        elif piece or name not in whole:
            whole[name] = piece


def _as_parts(content: list[Json] | str | None) -> list[Json]:
    """Mistral streams its thinking as parts, and then its answer as plain text."""
    if isinstance(content, list):
        return content
    return [{"type": "text", "text": content}] if content else []


def _entry_for(delta: Json, entries: list[Json]) -> Json:
    """The entry with the delta's index, unless its id or type shows that a new one begins."""
    for entry in reversed(entries if "index" in delta else []):
        differs = any(
            delta.get(name) and entry.get(name, delta[name]) != delta[name] for name in ("id", "type")
        )
        if entry.get("index") == delta["index"] and not differs:
            return entry
    entries.append({})
    return entries[-1]


def _responses(events: list[Json]) -> Json:
    reply: Json = next((event["response"] for event in reversed(events) if "response" in event), {})
    items = [event["item"] for event in events if event.get("type") == "response.output_item.done"]
    return reply | {"output": reply.get("output") or items}


def _messages(events: list[Json]) -> Json:
    reply: Json = {}
    blocks: dict[int, Json] = {}
    for event in events:
        match event.get("type"):
            case "message_start":
                reply |= event["message"]
            case "content_block_start":
                blocks[event["index"]] = event["content_block"]
            case "content_block_delta":
                _continue_block(blocks[event["index"]], event["delta"])
            case "message_delta":
                reply |= _given(event.get("delta"))
                reply["usage"] = merge_raw(reply.get("usage") or {}, event.get("usage") or {})
    for block in blocks.values():
        if fragments := block.pop("partial_json", None):
            block["input"] = _arguments(fragments)
    return reply | {"content": [*(reply.get("content") or ()), *blocks.values()]}


def _continue_block(block: Json, delta: Json) -> None:
    for name, piece in _given(delta, "type").items():
        if name == "citation":
            block["citations"] = [*(block.get("citations") or ()), piece]
        else:
            block[name] = (block.get(name) or "") + piece if name in _BLOCK_TEXTS else piece


def _arguments(fragments: str) -> Any:
    """The output limit may cut a call short, and these formats can hold only an object."""
    whole = jsontext.object_in(fragments)
    return jsontext.decode(whole) if whole else {}


def _gemini(events: list[Json]) -> Json:
    reply: Json = {}
    candidate: Json = {}
    parts: list[Json] = []
    for chunk in events:
        reply |= _given(chunk, "candidates")
        for piece in _of_first_answer(chunk.get("candidates")):
            candidate |= _given(piece)
            for part in (piece.get("content") or {}).get("parts") or ():
                # A signed part is never joined to another.
                if parts and _is_plain_text(part) and parts[-1] | {"text": ""} == part | {"text": ""}:
                    parts[-1]["text"] = parts[-1].get("text", "") + part["text"]
                elif part != {"text": ""}:
                    parts.append(part)
    content = {"role": "model", "parts": parts}
    return reply | {"candidates": [candidate | {"content": content}]} if candidate else reply


def _is_plain_text(part: Json) -> bool:
    return "text" in part and part.keys() <= {"text", "thought"}


def _interactions(events: list[Json]) -> Json:
    reply: Json = {}
    steps: dict[int, Json] = {}
    for event in events:
        reply |= _given(event.get("interaction"))
        match event.get("event_type"):
            case "step.start":
                steps[event["index"]] = event["step"]
            case "step.delta":
                _continue_step(steps[event["index"]], event["delta"])
    for step in steps.values():
        if fragments := step.pop("fragments", None):
            step["arguments"] = _arguments(fragments)
    return reply | {"steps": list(steps.values()) or reply.get("steps") or []}


def _continue_step(step: Json, delta: Json) -> None:
    match delta.get("type"):
        case "text" | "image" | "audio" | "video" | "document":
            _add_content(step.setdefault("content", []), delta)
        case "thought_summary":
            _add_content(step.setdefault("summary", []), delta["content"])
        case "text_annotation_delta":
            _add_content(step.setdefault("content", []), {"type": "text", "text": ""})
            step["content"][-1].setdefault("annotations", []).extend(delta.get("annotations") or ())
        case "arguments_delta":
            step["fragments"] = step.get("fragments", "") + (delta.get("arguments") or "")
        case _:
            step |= _given(delta, "type")


def _add_content(contents: list[Json], content: Json) -> None:
    if contents and contents[-1].get("type") == content.get("type") == "text":
        contents[-1] |= content | {"text": contents[-1].get("text", "") + content.get("text", "")}
    else:
        contents.append(content)


_FOLDS: dict[Format, Callable[[list[Json]], Json]] = {
    "chat": _chat,
    "responses": _responses,
    "messages": _messages,
    "gemini": _gemini,
    "interactions": _interactions,
}
