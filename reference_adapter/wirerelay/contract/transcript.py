"""A snapshot's conversation as a request's messages, for any provider.

What only its own provider can read is left out: reasoning, signatures, and the steps of hosted tools.
"""

import base64
from collections.abc import Callable, Iterator
from itertools import groupby

import msgspec

from wirerelay.contract import request as neutral
from wirerelay.contract.refusal import Refusal
from wirerelay.contract.snapshots import Snapshot
from wirerelay.contract.turns import SUMMARY_LABEL
from wirerelay.conversion import Conversion
from wirerelay.errors import ConversionError
from wirerelay.formats.registry import codec_of
from wirerelay.formats.shared import arguments_object
from wirerelay.model.names import Json, minted_id
from wirerelay.model.parts import Media, Part, Text, ToolCall, ToolResult
from wirerelay.model.request import Turn
from wirerelay.options import DEFAULTS
from wirerelay.wire import jsontext

_MEDIA: dict[str, Callable[..., neutral.Part]] = {
    "image": neutral.ImagePart,
    "document": neutral.DocumentPart,
    "audio": neutral.AudioPart,
    "video": neutral.VideoPart,
}


def transcript(snapshot: Snapshot) -> list[Json]:
    ctx = Conversion(snapshot.format, snapshot.format, DEFAULTS)
    _, turns = decode_items(snapshot.items, snapshot.model, ctx)
    _give_ids(turns, snapshot)
    messages = [message for turn in _joined(turns) for message in _messages(turn, ctx)]
    plain: list[Json] = msgspec.json.decode(msgspec.json.encode(messages))
    return plain


def decode_items(items: list[Json], model: str, ctx: Conversion) -> tuple[bytes, list[Turn]]:
    """Native items as a request of their format, and its turns."""
    codec = codec_of(ctx.source)
    ctx.source_has_text_arguments = codec.layout.arguments_holder is not None
    data = jsontext.encode({"model": model, codec.layout.conversation: items})
    try:
        return data, codec.decode_request(codec.request.parse(data, ctx), ctx).turns
    except ConversionError as error:
        raise Refusal("unsupported_content", f"the snapshot's turns cannot be read: {error}") from None


def _give_ids(turns: list[Turn], snapshot: Snapshot) -> None:
    """generateContent may give none. The calls that still wait get those that the application was told."""
    parts = [part for turn in turns for part in turn.parts]
    calls = [part for part in parts if isinstance(part, ToolCall)]
    for call, pending in zip(reversed(calls), reversed(snapshot.pending), strict=False):
        call.id = pending.id
    unanswered: dict[str, list[str]] = {}
    for number, part in enumerate(parts):
        if isinstance(part, ToolCall) and not part.id:
            part.id = f"call_{minted_id(number, part.name, part.arguments)}"
            unanswered.setdefault(part.name, []).append(part.id)
        elif isinstance(part, ToolResult) and not part.call_id:
            part.call_id = unanswered[part.name].pop(0)


def _joined(turns: list[Turn]) -> Iterator[Turn]:
    """Where a reply is several items or steps, it is still one message."""
    for role, group in groupby(turns, lambda turn: turn.role):
        if role == "assistant":
            yield Turn((), role, [part for turn in group for part in turn.parts])
        else:
            yield from group


def _messages(turn: Turn, ctx: Conversion) -> Iterator[neutral.Message]:
    if turn.role == "system":
        yield neutral.SystemMessage(_text(turn.parts))
    elif turn.role == "developer":
        yield neutral.DeveloperMessage(_text(turn.parts))
    elif turn.role == "assistant":
        calls = [
            neutral.ToolCall(part.id, part.name, jsontext.load(bytes(arguments_object(part, ctx))))
            for part in turn.parts
            if isinstance(part, ToolCall)
        ]
        if (text := _text(turn.parts)).strip() or calls:
            yield neutral.AssistantMessage(text, calls)
    else:
        yield from _user_messages(turn.parts)


def _user_messages(parts: list[Part]) -> Iterator[neutral.Message]:
    for result in parts:
        if isinstance(result, ToolResult):
            yield neutral.ToolMessage(result.call_id, _text([*result.content]), result.is_error)
    said = [_part(part) for part in parts if isinstance(part, Text | Media)]
    if len(said) == 1 and isinstance(said[0], neutral.TextPart):
        yield neutral.UserMessage(said[0].text)
    elif said:
        yield neutral.UserMessage(said)


def _text(parts: list[Part]) -> str:
    return "".join(part.text for part in parts if isinstance(part, Text))


def _part(part: Text | Media) -> neutral.Part:
    if isinstance(part, Media):
        data = base64.b64decode(part.data) if part.data else None
        return _MEDIA[part.modality](part.mime, data, part.url or part.file_id)
    if part.text.startswith(SUMMARY_LABEL):
        return neutral.SummaryPart(part.text.removeprefix(SUMMARY_LABEL))
    return neutral.TextPart(part.text)
