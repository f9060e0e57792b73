"""Carries a provider's signatures through a client of another format, and back to that provider alone.

A signature is sealed into a carrier, which passes for a signature of the client's own format. The carrier
names the issuer and what was signed: a thought (with a digest of its text), a call, or the part before it.
"""

import base64
import binascii
import zlib
from typing import Literal

import msgspec

from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Format
from wirerelay.canonical.parts import Call, Media, Part, Signature, Text, Thought
from wirerelay.canonical.request import Turn
from wirerelay.capabilities.model import UNKNOWN

Subject = Literal["thought", "call", "part"]

NO_TEXT = 0
# Nine bytes are twelve characters of base64 whatever follows, and Gemini's SDK insists on base64.
_MAGIC = b"wirerelay"
MARK = base64.b64encode(_MAGIC).decode()
_IN_ID = "__" + MARK


class _Carrier(msgspec.Struct, array_like=True, omit_defaults=True):
    issuer: Format
    value: str
    on: Subject
    subject: int | str = 0  # the digest of a thought, or the id of a call
    item_id: str | None = None
    redacted: bool = False


def digest(text: str, so_far: int = NO_TEXT) -> int:
    return zlib.crc32(text.encode(), so_far)


def seal(signature: Signature, client: Format, on: Subject, subject: int | str) -> Signature:
    carrier = _Carrier(signature.issuer, signature.value, on, subject, signature.item_id, signature.redacted)
    return Signature(client, base64.b64encode(_MAGIC + msgspec.json.encode(carrier)).decode(), signature.at)


def seal_in_id(call_id: str, signature: Signature) -> str:
    """In the characters that every format allows in an id."""
    sealed = seal(signature, "chat", "call", 0).value
    return f"{call_id}__{sealed.replace('+', '-').replace('/', '_').rstrip('=')}"


def _open(value: str) -> _Carrier | None:
    try:
        sealed = base64.urlsafe_b64decode(value + "==")
        return msgspec.json.decode(sealed.removeprefix(_MAGIC), type=_Carrier)
    except (binascii.Error, ValueError, msgspec.DecodeError):
        return None


def bare_id(call_id: str) -> str:
    return call_id.partition(_IN_ID)[0]


def unseal(turn: Turn, job: Job) -> None:
    """Leaves an assistant turn with the signatures that the target issued, each on what it signed."""
    parts: list[Part] = []
    for_calls: list[tuple[int | str, Signature]] = []
    for part in turn.parts:
        if type(part) is Call and _IN_ID in part.id:
            part.id, _, sealed = part.id.partition(_IN_ID)
            if carrier := _open(MARK + sealed):
                part.signature = Signature(carrier.issuer, carrier.value, part.at)
        elif type(part) is Thought and part.signature and part.signature.value.startswith(MARK):
            carrier, at = _open(part.signature.value), part.signature.at
            part.signature = None
            if carrier is None:
                job.report("signature_omitted", at, "the signature's carrier is damaged")
            else:
                signature = Signature(carrier.issuer, carrier.value, at, carrier.item_id, carrier.redacted)
                if carrier.on == "thought" and carrier.issuer != job.target:
                    part.signature = signature
                elif carrier.on == "thought":
                    _sign_thought(part, parts, signature, carrier.subject, job)
                elif carrier.on == "call":
                    for_calls.append((carrier.subject, signature))
                else:
                    for_calls.append(("", signature))
            if not (part.text or part.signature):
                continue
        parts.append(part)
    for subject, signature in for_calls:
        _sign_part(parts, subject, signature, job)
    turn.parts = parts
    _drop_foreign(turn, job)


def _sign_thought(
    thought: Thought, before: list[Part], signature: Signature, signed: int | str, job: Job
) -> None:
    """A client may return a streamed thought in the pieces in which it came."""
    start, text = len(before), thought.text
    while digest(text) != signed:
        piece = before[start - 1] if start else None
        if not isinstance(piece, Thought) or piece.signature:
            if signature.issuer == "messages" and signed != NO_TEXT:
                job.report("signature_omitted", signature.at, "the reasoning was changed after its signature")
            else:
                thought.signature = signature  # the others do not sign the text
            return
        start, text = start - 1, piece.text + text
    del before[start:]
    thought.text, thought.signature = text, signature


def _sign_part(parts: list[Part], call_id: int | str, signature: Signature, job: Job) -> None:
    """On the call with this id, or else the first call. Without an id, on the last text or media."""
    unsigned: list[Call | Text | Media]
    if call_id:
        calls = [part for part in parts if isinstance(part, Call) and not part.signature]
        unsigned = [call for call in calls if call.id == call_id] or [*calls]
    else:
        unsigned = [part for part in reversed(parts) if isinstance(part, Text | Media) and not part.signature]
    if unsigned:
        unsigned[0].signature = signature
    else:
        job.report("signature_omitted", signature.at, "the part that the signature belongs to is gone")


def _drop_foreign(turn: Turn, job: Job) -> None:
    for part in turn.parts:
        if not isinstance(part, Thought | Call | Text | Media) or not part.signature:
            continue
        if part.signature.issuer != job.target or part.signature.value.startswith(MARK):
            message = f"a signature from {part.signature.issuer} means nothing to {job.target}"
            job.report("signature_omitted", part.signature.at, message)
            part.signature = None
    turn.parts = [part for part in turn.parts if not isinstance(part, Thought) or part.text or part.signature]


def any_foreign(turns: list[Turn], job: Job) -> bool:
    """Whether a request that stays in its format holds reasoning that its provider would refuse."""
    # Claude takes no unsigned thinking, which is what a Messages client gets from a provider that signs none.
    refuses_unsigned = job.target == "messages" and job.facts is not UNKNOWN
    for part in (part for turn in turns for part in turn.parts):
        if isinstance(part, Thought):
            if part.signature.value.startswith(MARK) if part.signature else refuses_unsigned:
                return True
        elif isinstance(part, Call) and _IN_ID in part.id:
            return True
    return False


def expect_signature(turns: list[Turn], job: Job) -> None:
    """Chat has no field for a thought's signature, so its clients may drop the one that they were given."""
    last = next((turn for turn in reversed(turns) if turn.role == "assistant"), None)
    if last and job.facts.reasons_by_default and not any(isinstance(part, Thought) for part in last.parts):
        for call in [part for part in last.parts if isinstance(part, Call) and not part.signature][:1]:
            job.report("signature_missing", call.at, "no signature came back with this call")
