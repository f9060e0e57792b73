"""Finds a secret in text however a program quotes it: whole or in part, escaped, or in base64."""

import json
import re
from base64 import b64encode, urlsafe_b64encode
from collections.abc import Iterable, Iterator
from urllib.parse import quote

# This many characters in a row give a secret away. With fewer, ordinary words would match.
_FRAGMENT = 10


class Mask:
    def __init__(self, secrets: Iterable[str] = (), mark: str = "[masked]") -> None:
        self._mark = mark
        self._fragments: set[str] = set()
        self._short: set[str] = set()  # these count only whole
        self.add(secrets)

    def __bool__(self) -> bool:
        return bool(self._fragments or self._short)

    def add(self, secrets: Iterable[str]) -> None:
        for spelling in (spelling for secret in filter(None, secrets) for spelling in _spellings(secret)):
            if len(spelling) < _FRAGMENT:
                self._short.add(spelling)
            self._fragments.update(_fragments_of(spelling))

    def __call__(self, text: str) -> str:
        if not self:
            return text
        pieces: list[str] = []
        done = 0
        for start, end in sorted(self.spans(text)):
            if start > done or not pieces:
                pieces += [text[done:start], self._mark]
            done = max(done, end)
        return "".join(pieces) + text[done:]

    def spans(self, text: str) -> list[tuple[int, int]]:
        spans = [
            (at, at + _FRAGMENT) for at, part in enumerate(_fragments_of(text)) if part in self._fragments
        ]
        return spans + [f.span() for short in self._short for f in re.finditer(re.escape(short), text)]


def _fragments_of(text: str) -> Iterator[str]:
    return (text[at : at + _FRAGMENT] for at in range(len(text) - _FRAGMENT + 1))


def _spellings(secret: str) -> set[str]:
    in_json, data = json.dumps(secret)[1:-1], secret.encode(errors="replace")
    # Inside a longer text, such as `Bearer KEY`, base64 may start at any of three offsets.
    encoded = {
        encode(data[offset:]).decode().rstrip("=")[:-1]
        for encode in (b64encode, urlsafe_b64encode)
        for offset in range(3)
    }
    plain = {secret, quote(data, safe=""), in_json, in_json.replace("/", r"\/")}
    return plain | {spelling for spelling in encoded if len(spelling) >= 5}
