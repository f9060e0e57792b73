"""Which losses refuse a request, under each policy."""

from typing import Any

from wirerelay.codec import Layout
from wirerelay.conversion import Conversion
from wirerelay.errors import ConversionLossError
from wirerelay.formats.registry import codec_of
from wirerelay.model.diagnostics import Diagnostic, Loss
from wirerelay.model.names import Json
from wirerelay.options import LossPolicy
from wirerelay.wire import jsontext

_OF_CONTENT = ("content_omitted", "file_reference_omitted", "unsupported_media_type")
_OF_INPUT = frozenset((*_OF_CONTENT, "field_omitted", "stored_context_omitted"))
_NAMED = 5
_INPUT_LOST = (
    "the model would answer without part of its input: {}. "
    "Send it inline, in a form that the model takes, or set loss_policy to allow"
)


def lost_input(payload: bytes, ctx: Conversion) -> list[Diagnostic]:
    """Those of one step that leave the model without text or files of the user's, and unaware of it."""
    layout = codec_of(ctx.source).layout
    losses = [loss for loss in ctx.losses if loss.code in _OF_INPUT]
    lost = [loss for loss in losses if loss.code == "stored_context_omitted"]
    suspects = [loss for loss in losses if _may_be_content(loss, layout) and loss.at not in (ctx.noted or ())]
    if suspects:
        body = jsontext.load(payload)
        lost += [loss for loss in suspects if _is_input(loss, body, layout)]
    return list(map(ctx.diagnostic, lost))


def _may_be_content(loss: Loss, layout: Layout) -> bool:
    """Where a part has no type, one of an unknown kind shows as an unknown field."""
    match loss:
        case Loss("field_omitted", (layout.conversation, int(), layout.parts, int(), str())):
            return bool(layout.data_fields)
    return loss.code in _OF_CONTENT


def _is_input(loss: Loss, body: Json, layout: Layout) -> bool:
    field, *steps = loss.at or ("",)
    if field != layout.conversation:
        return field in layout.instructions
    entry = _item(body.get(layout.conversation), steps)
    part = _item(entry.get(layout.parts), steps[1:]) if steps[1:] and steps[0] == layout.parts else {}
    if part.get("type") in layout.summary_types:  # of turns that the client may have let go
        return True
    if str(entry.get("role")).lower() in layout.model_roles or str(entry.get("type")).endswith(
        layout.model_types
    ):
        return False
    return loss.code in _OF_CONTENT or not any(
        key.replace("_", "").lower() in layout.data_fields for key in part
    )


def _item(items: Any, steps: list[str | int]) -> Json:
    """Takes the index, if there is one, off `steps`. One object may stand for a list of one."""
    index = steps.pop(0) if steps and isinstance(steps[0], int) else None
    item = (
        items[index] if isinstance(items, list) and isinstance(index, int) and index < len(items) else items
    )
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
