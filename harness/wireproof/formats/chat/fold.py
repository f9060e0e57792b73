"""Folds Chat chunks into a completion, as the official SDK's accumulator does."""

from base64 import b64encode

from wireproof.formats.folding import (
    Fold,
    append_text,
    as_object,
    data_of,
    index_in,
    list_in,
    objects,
    update,
)
from wireproof.formats.media import decode_base64
from wireproof.formats.paths import Path
from wireproof.formats.payload import DONE, Event, Json

# Strings that a delta continues. Any other string, such as a role or an id, is repeated whole.
_CONTINUED = frozenset(
    [
        "content",
        "refusal",
        "reasoning",
        "reasoning_content",
        "arguments",
        "input",
        "transcript",
        "text",
        "summary",
        "thinking",
    ]
)


def fold(events: list[Event]) -> Fold:
    result = Fold(ended=any(event.data == DONE for event in events))
    choices: dict[int, Json] = {}
    for number, chunk in data_of(events):
        update(result.body, chunk, "choices", "error")
        result.trace((), (number,))
        if chunk.get("error"):
            result.fail(number, chunk)
        for position, piece in objects(chunk.get("choices")):
            index = index_in(piece, "index", 0)
            choice = choices.setdefault(index, {"index": index, "message": {"role": "assistant"}})
            folded, streamed = ("choices", list(choices).index(index)), (number, "choices", position)
            result.trace(folded, streamed)
            update(choice, piece, "delta", "logprobs", "message")
            if logprobs := as_object(piece.get("logprobs")):
                _merge(result, choice.setdefault("logprobs", {}), logprobs, (), ())
            delta = as_object(piece.get("delta"))
            _merge(result, choice["message"], delta, (*folded, "message"), (*streamed, "delta"))
    result.body |= {"object": "chat.completion", "choices": list(choices.values())}
    for choice in choices.values():
        for _, call in objects(choice["message"].get("tool_calls")):
            call.pop("index", None)
    return result


def _merge(result: Fold, target: Json, delta: Json, folded: Path, streamed: Path) -> None:
    if folded:
        result.trace(folded, streamed)
    for name, piece in delta.items():
        if isinstance(piece, dict):
            target[name] = as_object(target.get(name))
            (_merge_audio if name == "audio" else _merge_object)(result, target[name], piece)
        elif isinstance(piece, list):
            _extend(result, list_in(target, name), piece, (*folded, name), (*streamed, name))
        elif name in _CONTINUED and isinstance(target.get(name), list):  # Mistral: parts, then plain text
            _extend(result, target[name], [{"type": "text", "text": piece}], (*folded, name), streamed)
        elif name in _CONTINUED:
            append_text(target, name, piece)
        elif piece or name not in target:
            target[name] = piece


def _merge_object(result: Fold, target: Json, delta: Json) -> None:
    _merge(result, target, delta, (), ())


def _merge_audio(result: Fold, target: Json, delta: Json) -> None:
    """Each piece of sound is base64 on its own, with its own padding."""
    before = target.get("data")
    _merge_object(result, target, delta)
    if isinstance(before, str) and isinstance(piece := delta.get("data"), str):
        target["data"] = b64encode(decode_base64(before) + decode_base64(piece)).decode()


def _extend(result: Fold, entries: list[Json], pieces: list[object], folded: Path, streamed: Path) -> None:
    traced = folded[:1] == ("choices",)
    for position, piece in objects(pieces):
        slot = (
            next((n for n in reversed(range(len(entries))) if _continues(entries[n], piece)), None)
            if "index" in piece
            else None
        )
        if slot is None:
            slot = len(entries)
            entries.append({})
        _merge(result, entries[slot], piece, (*folded, slot) if traced else (), (*streamed, position))


def _continues(entry: Json, piece: Json) -> bool:
    """OpenRouter gives one index to reasoning details of different types, and Ollama to different calls."""
    same_type = not piece.get("type") or entry.get("type") in (None, piece["type"])
    same_id = "function" not in piece or not piece.get("id") or entry.get("id") in (None, "", piece["id"])
    return entry.get("index") == piece["index"] and same_type and same_id
