"""Assembles a whole stream into the reply that it stands for, keeping what no codec has a word for."""

import base64
from collections.abc import Callable
from typing import Any

import msgspec

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Format, Json
from wirerelay.canonical.parts import Call
from wirerelay.canonical.usage import merge_raw
from wirerelay.errors import PayloadError
from wirerelay.formats.chat.call_fragments import Draft, Drafts
from wirerelay.formats.gemini.partial_calls import PartialCall
from wirerelay.formats.gemini.wire import PartialArg
from wirerelay.options import DEFAULTS
from wirerelay.streaming import arguments
from wirerelay.wire import jsontext
from wirerelay.wire.framing import DONE, EventSplitter
from wirerelay.wire.mending import SplitPairs, salvage

_CHAT_TEXTS = (
    "content",
    "refusal",
    "reasoning",
    "reasoning_content",
    "arguments",
    "text",
    "summary",
    "transcript",
)
_BLOCK_TEXTS = ("text", "thinking", "content")


def events_in(stream: bytes) -> list[Json]:
    """An event that cannot be read raises, since the reply would lack a piece. A cut may halve the last."""
    splitter = EventSplitter()
    whole = [data for _, data in splitter.feed(stream) if data != DONE]
    whole += [data for _, data in splitter.flush() if jsontext.object_in(data.decode(errors="replace"))]
    pairs = SplitPairs()
    events = [load(pairs.join(data, ())) for data in whole]
    return [event for event in events if isinstance(event, dict)]


def load(data: bytes) -> Any:
    """A reply or an event as plain objects, even if a log probability in it is no JSON number."""
    try:
        return _load(data)
    except PayloadError as error:
        return salvage(data, _load, error, _job())


def _load(data: bytes, _: Job | None = None) -> Any:
    jsontext.check_limits(data)
    return jsontext.load(data)


def _job() -> Job:
    """Folding reports nothing, so the formats do not matter."""
    return Job("chat", "chat", DEFAULTS)


def fold(events: list[Json], format: Format) -> Json:
    return _FOLDS[format](events)


def _given(fields: Json | None, *but: str) -> Json:
    return {name: value for name, value in (fields or {}).items() if value is not None and name not in but}


def _of_first_answer(pieces: list[Json] | None) -> list[Json]:
    return [piece for piece in pieces or () if not piece.get("index")]


def _chat(events: list[Json]) -> Json:
    reply: Json = {}
    choice: Json = {"index": 0, "message": {}}
    drafts = Drafts()
    calls: dict[Draft, Json] = {}
    for chunk in events:
        reply |= _given(chunk)
        for piece in _of_first_answer(chunk.get("choices")):
            choice |= _given(piece, "delta", "message")
            _continue(choice["message"], _given(piece.get("delta"), "tool_calls"))
            for position, entry in enumerate((piece.get("delta") or {}).get("tool_calls") or ()):
                fragment = _fragment(entry)
                draft = drafts.find(fragment, entry.get("index"), is_first=not position)
                draft.add(fragment)
                _continue(calls.setdefault(draft, {}), _given(entry, "index", "id", "function", "custom"))
    if named := [_chat_call(draft, call) for draft, call in calls.items() if draft.name]:
        choice["message"]["tool_calls"] = named
    return reply | {"object": "chat.completion", "choices": [choice]}


def _fragment(entry: Json) -> Call:
    said = entry.get("function") or entry.get("custom") or {}
    text = said.get("arguments") or said.get("input") or ""
    text = text if isinstance(text, str) else jsontext.encode(text).decode()
    return Call((), entry.get("id") or "", said.get("name") or "", text)


def _chat_call(draft: Draft, rest: Json) -> Json:
    call = {"id": draft.id} | rest if draft.id else rest
    if rest.get("type") == "custom":
        return call | {"custom": {"name": draft.name, "input": "".join(draft.arguments)}}
    return call | {"function": {"name": draft.name, "arguments": _added_up(draft.arguments)}}


def _added_up(fragments: list[str]) -> str:
    """Some hosts send a `{}` before or after the arguments."""
    if whole := arguments.one_object(fragments) or arguments.one_object([f for f in fragments if f != "{}"]):
        return whole
    so_far: list[str] = []
    for text in fragments:
        if arguments.begins_again(so_far, text):
            raise arguments.contradiction()
        so_far.append(text)
    return "".join(fragments)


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
        elif name == "data" and "type" not in whole and whole.get(name):  # more of the audio
            whole[name] = base64.b64encode(base64.b64decode(whole[name]) + base64.b64decode(piece)).decode()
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
        if any(fragments := block.pop("partial_json", [])):
            block["input"] = _arguments(fragments)
    return reply | {"content": [*(reply.get("content") or ()), *blocks.values()]}


def _continue_block(block: Json, delta: Json) -> None:
    for name, piece in _given(delta, "type").items():
        if name == "citation":
            block["citations"] = [*(block.get("citations") or ()), piece]
        elif name == "partial_json":
            block.setdefault(name, []).append(piece)
        else:
            block[name] = (block.get(name) or "") + piece if name in _BLOCK_TEXTS else piece


def _arguments(fragments: list[str]) -> Any:
    """The output limit may cut a call short, and these formats can hold only an object."""
    whole = jsontext.object_in(_added_up([text for text in fragments if text]))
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
    content = {"role": "model", "parts": _with_whole_calls(parts)}
    return reply | {"candidates": [candidate | {"content": content}]} if candidate else reply


def _with_whole_calls(parts: list[Json]) -> list[Json]:
    """Vertex streams a call in pieces, of which only the first has its name."""
    kept: list[Json] = []
    pieced: list[tuple[Json, PartialCall]] = []
    for part in parts:
        call = part.get("functionCall")
        if call is None or (call.get("name") and not (call.get("willContinue") or call.get("partialArgs"))):
            kept.append(part)
            continue
        piece = Call((), "", "", jsontext.encode(call.get("args") or {}).decode())
        if call.get("name"):
            kept.append(part | {"functionCall": _given(call, "willContinue", "partialArgs")})
            pieced.append((kept[-1], PartialCall(piece)))
        first, partial = pieced[-1]
        first |= _given(part, *first)
        partial.add(piece, msgspec.convert(call.get("partialArgs") or [], list[PartialArg]))
    for first, partial in pieced:
        first["functionCall"]["args"] = jsontext.load(partial.whole(_job()).arguments)
    return kept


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
        if any(fragments := step.pop("fragments", [])):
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
            step.setdefault("fragments", []).append(delta.get("arguments") or "")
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
