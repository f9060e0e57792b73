"""A conversation as Chat writes it, for the application contract."""

import base64

from wirerelay.codec.native import Native, UsageFields
from wirerelay.formats.chat.stream import Draft, Drafts
from wirerelay.formats.shared import add_content, given, of_first_candidate
from wirerelay.model.names import Json
from wirerelay.model.parts import ToolCall
from wirerelay.wire import jsontext
from wirerelay.wire.arguments import joined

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


def fold(events: list[Json]) -> Json:
    reply: Json = {}
    choice: Json = {"index": 0, "message": {}}
    drafts = Drafts()
    calls: dict[Draft, Json] = {}
    for chunk in events:
        reply |= given(chunk)
        for piece in of_first_candidate(chunk.get("choices")):
            choice |= given(piece, "delta", "message")
            _continue(choice["message"], given(piece.get("delta"), "tool_calls"))
            for position, entry in enumerate((piece.get("delta") or {}).get("tool_calls") or ()):
                fragment = _fragment(entry)
                draft = drafts.find(fragment, entry.get("index"), is_first=not position)
                draft.add(fragment)
                _continue(calls.setdefault(draft, {}), given(entry, "index", "id", "function", "custom"))
    if named := [_chat_call(draft, call) for draft, call in calls.items() if draft.name]:
        choice["message"]["tool_calls"] = named
    return reply | {"object": "chat.completion", "choices": [choice]}


def _fragment(entry: Json) -> ToolCall:
    function = entry.get("function") or entry.get("custom") or {}
    text = function.get("arguments") or function.get("input") or ""
    text = text if isinstance(text, str) else jsontext.encode(text).decode()
    return ToolCall((), entry.get("id") or "", function.get("name") or "", text)


def _chat_call(draft: Draft, rest: Json) -> Json:
    call = {"id": draft.id} | rest if draft.id else rest
    if rest.get("type") == "custom":
        return call | {"custom": {"name": draft.name, "input": "".join(draft.arguments)}}
    return call | {"function": {"name": draft.name, "arguments": joined(draft.arguments)}}


def _continue(whole: Json, delta: Json | None) -> None:
    for name, piece in given(delta).items():
        if isinstance(piece, dict):
            _continue(whole.setdefault(name, {}), piece)
        elif name == "content" and list in (type(piece), type(whole.get(name))):
            whole[name] = _as_parts(whole.get(name))
            for part in _as_parts(piece):
                add_content(whole[name], part)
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


def _items(reply: Json) -> list[Json]:
    message = (reply.get("choices") or [{}])[0].get("message") or {}
    kept = {name: value for name, value in message.items() if value not in (None, [], "")}
    if not kept.keys() & {"content", "tool_calls"}:
        # A request's message needs `content`, which can hold a refusal.
        if "refusal" not in kept:
            return []
        kept["content"] = [{"type": "refusal", "refusal": kept.pop("refusal")}]
    return [{"role": "assistant", **kept}]


def _add_call_ids(items: list[Json], ids: list[str]) -> None:
    """Some hosts leave out a call's type or id, and a request needs both."""
    for item in items:
        for call, id in zip(item.get("tool_calls") or (), ids, strict=False):
            call["id"], call["type"] = call.get("id") or id, call.get("type") or "function"


NATIVE = Native(
    fold=fold,
    usage_fields=UsageFields(
        ("prompt_tokens", "input_tokens"), ("completion_tokens", "output_tokens"), ("total_tokens",)
    ),
    items=_items,
    add_call_ids=_add_call_ids,
    lacks=("stateful_continuation", "caching", "video_input"),
    needs_quirk={"web_search": ("chat_web_search", "search")},
    has_developer_role=True,
)
