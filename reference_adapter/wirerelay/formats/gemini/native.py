"""A conversation as generateContent writes it, for the application contract."""

from collections.abc import Iterator
from typing import Any

import msgspec

from wirerelay.codec.native import Native, UsageFields
from wirerelay.conversion import Conversion
from wirerelay.formats.gemini.stream import PartialCall
from wirerelay.formats.gemini.wire import PartialArg
from wirerelay.formats.shared import given, of_first_candidate
from wirerelay.model.names import Json, Path
from wirerelay.model.parts import ToolCall
from wirerelay.options import DEFAULTS
from wirerelay.wire import jsontext
from wirerelay.wire.schemas import resolve, subschemas

_ANNOTATIONS = frozenset({"$schema", "$comment", "title", "description", "default", "examples"})
_GEMINI_ENFORCES = _ANNOTATIONS | {
    *("$id", "$defs", "$ref", "$anchor", "type", "format", "enum", "items", "prefixItems", "minItems"),
    *("maxItems", "minimum", "maximum", "anyOf", "properties", "additionalProperties", "required"),
    "propertyOrdering",
}


def _must_recur(schema: Any, root: Json, entered: tuple[int, ...], cleared: set[int]) -> bool:
    if not isinstance(schema, dict) or id(schema) in cleared:
        return False
    if id(schema) in entered:
        return True
    properties = schema.get("properties", {})
    inner = [properties.get(name) for name in schema.get("required", ())]
    inner += [resolve(root, schema.get("$ref")), schema.get("items"), *schema.get("anyOf", ())]
    recurs = any(_must_recur(part, root, (*entered, id(schema)), cleared) for part in inner)
    cleared.add(id(schema))
    return recurs


def fold(events: list[Json]) -> Json:
    reply: Json = {}
    candidate: Json = {}
    parts: list[Json] = []
    for chunk in events:
        reply |= given(chunk, "candidates")
        for piece in of_first_candidate(chunk.get("candidates")):
            candidate |= given(piece)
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
        piece = ToolCall((), "", "", jsontext.encode(call.get("args") or {}).decode())
        if call.get("name"):
            kept.append(part | {"functionCall": given(call, "willContinue", "partialArgs")})
            pieced.append((kept[-1], PartialCall(piece)))
        first, partial = pieced[-1]
        first |= given(part, *first)
        partial.add(piece, msgspec.convert(call.get("partialArgs") or [], list[PartialArg]))
    for first, partial in pieced:
        first["functionCall"]["args"] = jsontext.load(
            partial.whole(Conversion("gemini", "gemini", DEFAULTS)).arguments
        )
    return kept


def _is_plain_text(part: Json) -> bool:
    return "text" in part and part.keys() <= {"text", "thought"}


def _items(reply: Json) -> list[Json]:
    content = (reply.get("candidates") or [{}])[0].get("content") or {}
    return [{"role": "model", **content}] if content.get("parts") else []


def _drop_call_ids(items: list[Json], ids: set[str]) -> None:
    """A call that has no id is paired by name and order."""
    for item in items:
        for part in item.get("parts", ()):
            if part.get("functionResponse", {}).get("id") in ids:
                del part["functionResponse"]["id"]


def _unenforced(schema: Json) -> Iterator[tuple[Path, str]]:
    for at, part in subschemas(schema):
        yield from (
            ((*at, key), f"gemini does not enforce `{key}`") for key in part if key not in _GEMINI_ENFORCES
        )
    if _must_recur(schema, schema, (), set()):
        yield (), "gemini takes a cycle only through properties that are not required"


NATIVE = Native(
    fold=fold,
    usage_fields=UsageFields(("promptTokenCount",), ("candidatesTokenCount",), ("totalTokenCount",)),
    items=_items,
    drop_call_ids=_drop_call_ids,
    lacks=("stateful_continuation", "caching", "mid_conversation_system"),
    unenforced=_unenforced,
)
