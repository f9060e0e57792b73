"""Carries a provider's signatures through a client of another format, and back to that provider alone.

A signature is sealed into a carrier, which passes for a signature of the client's own format. The carrier
names the issuer and what was signed: a thought (with a digest of its text), a call, or the part before it.
A client may return calls and no reasoning, so a call's id or signature also carries the signatures before it.
"""

import base64
import binascii
import zlib
from typing import Literal

import msgspec

from wirerelay.conversion import Conversion
from wirerelay.formats.registry import codec_of
from wirerelay.model.names import Format
from wirerelay.model.parts import Media, Part, Signature, Text, Thought, ToolCall
from wirerelay.model.request import Turn
from wirerelay.profiles.model import UNKNOWN
from wirerelay.wire.media import standard_base64

Subject = Literal["thought", "call", "part"]

NO_TEXT = 0
# Nine bytes are twelve characters of base64 whatever follows, and Gemini's SDK insists on base64.
_MAGIC = b"wirerelay"
MARK = base64.b64encode(_MAGIC).decode()
_IN_ID = "__" + MARK
_FOR_IDS = str.maketrans("+/", "-_", "=")
_MAX_STARTS = 16
_SIGNED = (Text, ToolCall, Thought, Media)


class _Carrier(msgspec.Struct, array_like=True, omit_defaults=True):
    issuer: Format
    value: str
    on: Subject
    subject: int | str = 0  # the digest of a thought, or the id of a call
    item_id: str | None = None
    redacted: bool = False
    text: str = ""  # of a thought that rides on a call


_CARRIERS = msgspec.json.Decoder(_Carrier)


def digest(text: str, so_far: int = NO_TEXT) -> int:
    return zlib.crc32(text.encode(), so_far)


def seal(signature: Signature, client: Format, on: Subject, subject: int | str) -> Signature:
    return Signature(client, _encode([_fields(signature, on, subject)]), signature.at)


def _fields(signature: Signature, on: Subject, subject: int | str, text: str = "") -> bytes:
    fields = (signature.issuer, signature.value, on, subject, signature.item_id, signature.redacted)
    return msgspec.json.encode((*fields, text) if text else fields)


def _encode(carriers: list[bytes]) -> str:
    return base64.b64encode(_MAGIC + b"\n".join(carriers)).decode()


class PendingSignatures:
    """The signatures of one answer's reasoning and text, which wait for its next call to carry them."""

    def __init__(self, ctx: Conversion, field: Literal["id", "signature"]) -> None:
        self.thought: list[str] = []  # the thought that is being streamed
        self._client, self._field = ctx.target, field
        self.needs_text = codec_of(ctx.source).signs_text
        self._carriers: list[bytes] = []

    def add(self, signature: Signature, on: Subject, text: str = "", subject: int = NO_TEXT) -> None:
        """`text` and its digest, `subject`, are those of a thought."""
        self._carriers.append(_fields(signature, on, subject, text if self.needs_text else ""))

    def put_on(self, call: ToolCall) -> None:
        if not self._carriers:
            return
        carriers, self._carriers = self._carriers, []
        if self._field == "id":  # in the characters that every format allows in one
            call.id += "".join(f"__{_encode([each]).translate(_FOR_IDS)}" for each in carriers)
        else:
            call.signature = Signature(self._client, _encode(carriers), call.at)


def _open(value: str) -> list[_Carrier]:
    """None of them, if it is damaged."""
    try:
        return _CARRIERS.decode_lines(base64.b64decode(standard_base64(value)).removeprefix(_MAGIC))
    except (binascii.Error, ValueError, msgspec.DecodeError):
        return []


def _take_carriers(call: ToolCall, ctx: Conversion) -> list[_Carrier]:
    call.id, *sealed = call.id.split(_IN_ID)
    carriers = [carrier for value in sealed for carrier in _open(MARK + value)]
    if call.signature and call.signature.value.startswith(MARK) and (own := _open(call.signature.value)):
        if own[0].issuer == _issuer(ctx):
            call.signature = None
            carriers += own
        else:  # it is reported, as any other provider's is
            call.signature = Signature(own[0].issuer, own[0].value, call.signature.at)
    return carriers


def _issuer(ctx: Conversion) -> Format:
    return codec_of(ctx.target).issuer or ctx.target


def bare_id(call_id: str) -> str:
    return call_id.partition(_IN_ID)[0]


def unseal(turn: Turn, ctx: Conversion) -> None:
    """Leaves an assistant turn with the signatures that the target issued, each on what it signed."""
    parts: list[Part] = []
    from_calls: list[tuple[ToolCall, _Carrier]] = []
    settled = 0  # the parts before this one belong to an earlier signature
    for_calls: list[tuple[int | str, Signature]] = []
    for part in turn.parts:
        if type(part) is ToolCall and (part.signature or _IN_ID in part.id):
            for carried in _take_carriers(part, ctx):
                if carried.on == "call":
                    part.signature = Signature(carried.issuer, carried.value, part.at)
                else:
                    from_calls.append((part, carried))
        elif type(part) is Thought and part.signature and part.signature.value.startswith(MARK):
            carrier, at = next(iter(_open(part.signature.value)), None), part.signature.at
            part.signature = None
            if carrier is None:
                ctx.report("signature_omitted", at, "the signature's carrier is damaged")
            else:
                signature = Signature(carrier.issuer, carrier.value, at, carrier.item_id, carrier.redacted)
                if carrier.on == "thought" and carrier.issuer != _issuer(ctx):
                    part.signature = signature
                elif carrier.on == "thought":
                    _sign_thought(part, parts, settled, signature, carrier.subject, ctx)
                    settled = len(parts) + bool(part.text or part.signature)
                elif carrier.on == "call":
                    for_calls.append((carrier.subject, signature))
                else:
                    for_calls.append(("", signature))
            if not (part.text or part.signature):
                continue
        parts.append(part)
    if from_calls:
        parts = _restore(from_calls, parts, for_calls, ctx)
    if for_calls:
        _sign_parts(parts, for_calls, ctx)
    turn.parts = _without_foreign(parts, ctx)


def _restore(
    from_calls: list[tuple[ToolCall, _Carrier]],
    parts: list[Part],
    for_parts: list[tuple[int | str, Signature]],
    ctx: Conversion,
) -> list[Part]:
    """Puts back the signatures that rode on calls, unless the client returned them in their own fields too."""
    thoughts = [part for part in parts if type(part) is Thought]
    returned = {thought.signature.value for thought in thoughts if thought.signature}
    returned.update(signature.value for _, signature in for_parts)
    unsigned = {digest(thought.text): thought for thought in thoughts if not thought.signature}
    before: dict[int, list[Part]] = {}
    for call, carrier in from_calls:
        if carrier.value in returned:
            continue
        signature = Signature(carrier.issuer, carrier.value, call.at, carrier.item_id, carrier.redacted)
        if carrier.on == "part":
            for_parts.append(("", signature))
        elif isinstance(carrier.subject, int) and (thought := unsigned.pop(carrier.subject, None)):
            thought.signature = signature
        else:
            text = carrier.text if carrier.issuer == _issuer(ctx) else ""
            before.setdefault(id(call), []).append(Thought(call.at, text, signature))
    # Chat keeps no order between text and reasoning, and providers want the reasoning first.
    first = next(part for part in parts if type(part) is ToolCall)
    opening = next(part for part in parts if type(part) is not Thought)
    before[id(opening)] = before.pop(id(first), [])
    return [placed for part in parts for placed in (*before.get(id(part), ()), part)]


def _sign_thought(
    thought: Thought,
    before: list[Part],
    settled: int,
    signature: Signature,
    signed: int | str,
    ctx: Conversion,
) -> None:
    """A client may return a streamed thought in the pieces in which it came."""
    pieces = [thought.text]
    for index in range(len(before) - 1, settled - 1, -1):
        piece = before[index]
        if not isinstance(piece, Thought) or piece.signature:
            break
        pieces.append(piece.text)
    pieces.reverse()
    starts = range(len(pieces) - 1, -1, -1)
    # To try every start would be quadratic. Either few pieces are its own, or few are not.
    for start in (*starts[:_MAX_STARTS], *starts[_MAX_STARTS:][-_MAX_STARTS:]):
        if digest(text := "".join(pieces[start:])) == signed:
            first = len(before) - (len(pieces) - 1 - start)
            thought.joined = tuple(piece.at for piece in before[first:])
            del before[first:]
            thought.text, thought.signature = text, signature
            return
    if codec_of(signature.issuer).verifies_thoughts and signed != NO_TEXT:
        ctx.report("signature_omitted", signature.at, "the reasoning was changed after its signature")
    else:
        thought.signature = signature  # the others do not sign the text


def _sign_parts(parts: list[Part], carried: list[tuple[int | str, Signature]], ctx: Conversion) -> None:
    """Each on the call with its id, or else the first call. Without an id, on the last text or media."""
    calls = [part for part in reversed(parts) if isinstance(part, ToolCall)]
    others = [part for part in parts if isinstance(part, Text | Media)]
    by_id: dict[int | str, list[ToolCall]] = {}
    for call in calls:
        by_id.setdefault(call.id, []).append(call)
    for call_id, signature in carried:
        part = (_unsigned(by_id.get(call_id, [])) or _unsigned(calls)) if call_id else _unsigned(others)
        if part:
            part.signature = signature
        else:
            ctx.report("signature_omitted", signature.at, "the part that the signature belongs to is gone")


def _unsigned(stack: list[ToolCall] | list[Text | Media]) -> ToolCall | Text | Media | None:
    while stack:
        if not (part := stack.pop()).signature:
            return part
    return None


def _without_foreign(parts: list[Part], ctx: Conversion) -> list[Part]:
    kept = []
    for part in parts:
        if (
            isinstance(part, _SIGNED)
            and (signature := part.signature)
            and (signature.issuer != _issuer(ctx) or signature.value.startswith(MARK))
        ):
            message = f"a signature from {signature.issuer} means nothing to {ctx.target}"
            ctx.report("signature_omitted", signature.at, message)
            part.signature = None
        if type(part) is not Thought or part.text or part.signature:
            kept.append(part)
    return kept


def any_foreign(turns: list[Turn], ctx: Conversion) -> bool:
    """Whether a request that stays in its format holds reasoning that its provider would refuse."""
    # Claude takes no unsigned thinking, which is what a Messages client gets from a provider that signs none.
    refuses_unsigned = codec_of(ctx.target).verifies_thoughts and ctx.profile is not UNKNOWN
    for part in (part for turn in turns for part in turn.parts):
        if isinstance(part, Thought):
            if part.signature.value.startswith(MARK) if part.signature else refuses_unsigned:
                return True
        elif isinstance(part, ToolCall) and (
            _IN_ID in part.id or (part.signature and part.signature.value.startswith(MARK))
        ):
            return True
    return False


def expect_signature(turns: list[Turn], ctx: Conversion) -> None:
    """For a client whose format has no field for a thought's signature, so that it may have dropped one."""
    last = next((turn for turn in reversed(turns) if turn.role == "assistant"), None)
    if last and ctx.profile.reasons_by_default and not any(isinstance(part, Thought) for part in last.parts):
        for call in [part for part in last.parts if isinstance(part, ToolCall) and not part.signature][:1]:
            ctx.report("signature_missing", call.at, "no signature came back with this call")
