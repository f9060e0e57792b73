"""Adds up the fragments of a call's arguments. Most hosts send what is new, and some all there is so far."""

import re

from wirerelay.errors import PayloadError
from wirerelay.wire import jsontext

_FIRST_NAME = re.compile(r'\s*\{\s*("[^"]*")?')


def is_object(fragments: list[str]) -> bool:
    if not fragments or not fragments[-1].rstrip().endswith("}"):
        return False
    return jsontext.object_in("".join(fragments)) is not None


def begins_again(fragments: list[str], text: str) -> bool:
    """Whether `text` may start the arguments anew. It may still be an inner object of the same shape."""
    if not fragments or not (opening := _FIRST_NAME.match(text)):
        return False
    if _repeats(fragments, text):
        return any(map(str.strip, fragments))
    if fragments[-1].rstrip()[-1:] in ("", ":", "[", ","):
        return False  # an inner object may stand here
    first = _FIRST_NAME.match(fragments[0])
    return bool(first and first[1] and first[1] == opening[1]) or is_object(fragments)


def _repeats(fragments: list[str], text: str) -> bool:
    """Whether `text` begins with all of them."""
    start = 0
    for fragment in fragments:
        if not text.startswith(fragment, start):
            return False
        start += len(fragment)
    return True


def one_object(fragments: list[str]) -> str | None:
    """The object that they make up, as increments or else as ever longer beginnings."""
    if is_object(fragments):
        return "".join(fragments)
    pieces: list[str] = []
    for text in fragments:
        if _repeats(pieces, text):
            pieces.clear()
        pieces.append(text)
    return "".join(pieces) if is_object(pieces) else None


def contradiction() -> PayloadError:
    return PayloadError("the fragments of a call's arguments begin again, and add up to no JSON object")
