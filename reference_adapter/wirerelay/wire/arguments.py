"""A tool call's arguments as text: their fragments, which some hosts repeat, and their names."""

import re
from collections.abc import Mapping
from typing import Any

from wirerelay.errors import PayloadError
from wirerelay.wire import jsontext

INVALID = "invalid_json"  # the one field of an object that stands for arguments which are none
_FIRST_NAME = re.compile(r'\s*\{\s*("[^"]*")?')


def is_object(fragments: list[str]) -> bool:
    return ends_in_brace(fragments) and jsontext.object_in("".join(fragments)) is not None


def ends_in_brace(fragments: list[str]) -> bool:
    for text in reversed(fragments):
        if last := text.rstrip():
            return last[-1] == "}"
    return False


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


def renamed(arguments: str, names: Mapping[str, str]) -> str:
    """Text that is no JSON object stays as it is."""
    if (found := jsontext.object_in(arguments)) is None:
        return arguments
    fields = jsontext.load(bytes(found))
    return jsontext.encode({names.get(name, name): value for name, value in fields.items()}).decode()


class Renamer:
    """In a stream, the arguments wait until they are whole."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self._pieces: list[str] = []

    def feed(self, text: str) -> str:
        self._pieces.append(text)
        return ""

    def flush(self) -> str:
        return renamed("".join(self._pieces).strip() or "{}", self._names)


def joined(fragments: list[str]) -> str:
    """Some hosts send a `{}` before or after the arguments."""
    if whole := one_object(fragments) or one_object([f for f in fragments if f != "{}"]):
        return whole
    so_far: list[str] = []
    for text in fragments:
        if begins_again(so_far, text):
            raise contradiction()
        so_far.append(text)
    return "".join(fragments)


def joined_object(fragments: list[str]) -> Any:
    """The output limit may cut a call short, and these formats can hold only an object."""
    text = joined([text for text in fragments if text])
    if whole := jsontext.object_in(text):
        return jsontext.decode(whole)
    return {INVALID: text} if text.strip() else {}
