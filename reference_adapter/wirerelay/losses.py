"""Which losses refuse a request, under each policy."""

import re
from collections.abc import Container, Sequence
from typing import Any

from wirerelay.canonical.diagnostics import Diagnostic
from wirerelay.errors import ConversionLossError
from wirerelay.options import LossPolicy
from wirerelay.wire import jsontext

_OF_CONTENT = ("content_omitted", "file_reference_omitted", "unsupported_media_type")
_INSTRUCTIONS = ("system", "systemInstruction", "system_instruction")
_CONVERSATIONS = ("messages", "contents", "input")
_ENTRY = re.compile(r"\$\.(\w+)(?:\[(\d+)\])?(?:\.(?:content|parts)\[(\d+)\])?")
_GEMINI_PART_FIELD = re.compile(r"\$\.contents\[\d+\]\.parts\[\d+\]\.\w+")
_GEMINI_DATA = frozenset(("text", "inlinedata", "filedata", "functionresponse"))
# How the type of an item or step ends when the model or its provider wrote it.
_MODELS_OWN = ("_call", "_request", "model_output", "thought", "reasoning")
_NAMED = 5
_INPUT_LOST = (
    "the model would answer without part of its input: {}. "
    "Send it inline, in a form that the model takes, or set loss_policy to allow"
)


def lost_input(payload: bytes, diagnostics: Sequence[Diagnostic], noted: Container[str]) -> list[Diagnostic]:
    """Those of one step that leave the model without text or files of the user's, and unaware of it.

    `noted` are the paths at which the model is told that something is missing.
    """
    lost = [found for found in diagnostics if found.code == "stored_context_omitted"]
    suspects = [found for found in diagnostics if _may_be_content(found) and found.path not in noted]
    if suspects:
        body = jsontext.load(payload)
        lost += [found for found in suspects if _is_input(found, body)]
    return lost


def _may_be_content(found: Diagnostic) -> bool:
    # A Gemini part has no type, so one of an unknown kind shows as an unknown field.
    return found.code in _OF_CONTENT or (
        found.code == "field_omitted" and _GEMINI_PART_FIELD.fullmatch(found.path) is not None
    )


def _is_input(found: Diagnostic, body: Any) -> bool:
    place = _ENTRY.match(found.path)
    if not place or place[1] not in _CONVERSATIONS:
        return place is not None and place[1] in _INSTRUCTIONS
    entry = _item(body.get(place[1]), place[2])
    part = _item(entry.get("content") or entry.get("parts"), place[3]) if place[3] else {}
    if part.get("type") == "compaction":  # Claude's summary of turns that the client may have let go
        return True
    if str(entry.get("role")).lower() in ("assistant", "model") or str(entry.get("type")).endswith(
        _MODELS_OWN
    ):
        return False
    return found.code in _OF_CONTENT or _GEMINI_DATA.isdisjoint(key.replace("_", "").lower() for key in part)


def _item(items: Any, index: str | None) -> dict[str, Any]:
    """Google lets one object stand for a list of one."""
    item = items[int(index)] if isinstance(items, list) and index and int(index) < len(items) else items
    return item if isinstance(item, dict) else {}


def enforce(policy: LossPolicy, diagnostics: list[Diagnostic], input_lost: list[Diagnostic]) -> None:
    if policy == "allow":
        return
    forbidden = diagnostics if policy == "strict" else input_lost
    if policy == "safe":
        forbidden = [found for found in diagnostics if found.severity == "error"] or input_lost
    if not forbidden:
        return
    named = "; ".join(f"{found.path}: {found.message} ({found.code})" for found in forbidden[:_NAMED])
    named += f"; and {len(forbidden) - _NAMED} more" if len(forbidden) > _NAMED else ""
    error = ConversionLossError(
        _INPUT_LOST.format(named) if policy == "keep_input" else f"the {policy} loss policy forbids: {named}",
        diagnostics,
    )
    error.path = forbidden[0].path
    raise error
