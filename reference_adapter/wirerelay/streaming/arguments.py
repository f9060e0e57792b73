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
    if text.startswith(fragments[0]) and fragments[0].strip():
        return True
    first = _FIRST_NAME.match(fragments[0])
    return bool(first and first[1] and first[1] == opening[1]) or is_object(fragments)


def one_object(fragments: list[str]) -> str | None:
    """The object that they make up, as increments or else as ever longer beginnings."""
    if is_object(fragments):
        return "".join(fragments)
    pieces: list[str] = []
    for text in fragments:
        if pieces and text.startswith(pieces[0]) and text.startswith("".join(pieces)):
            pieces.clear()
        pieces.append(text)
    return "".join(pieces) if is_object(pieces) else None


def contradiction() -> PayloadError:
    return PayloadError("the fragments of a call's arguments begin again, and add up to no JSON object")
