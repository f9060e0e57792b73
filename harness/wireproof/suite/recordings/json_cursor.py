"""Steps through JSON one value at a time, so that a large HAR file is never held whole."""

import codecs
import json
from collections.abc import Iterator
from typing import Any

from wireproof.formats.payload import Unreadable
from wireproof.suite.recordings.files import Source

_PIECE = 64 * 1024
_DECODER = json.JSONDecoder()
_LONGEST_TOKEN = 32  # a number or an escape that is cut by the end of a piece fails this near to the end


class JsonCursor:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._decode = codecs.getincrementaldecoder("utf-8-sig")().decode
        self._text, self._at = "", 0
        self.line = 1

    @property
    def at_mapping(self) -> bool:
        return self._peek() == "{"

    @property
    def at_list(self) -> bool:
        return self._peek() == "["

    def documents(self) -> Iterator[None]:
        while self._peek():
            yield

    def fields(self) -> Iterator[str]:
        for _ in self._members("}"):
            name = self.value()
            self._expect(":")
            yield str(name)

    def items(self) -> Iterator[None]:
        return self._members("]")

    def value(self) -> Any:
        self._peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                is_cut = self._is_near_end(error.pos) or error.msg.startswith("Unterminated")
                if not (is_cut and self._read_more()):
                    self._move(error.pos)
                    raise Unreadable(f"not JSON: {error.msg.removesuffix(' starting at')}") from None
            else:
                if not (self._is_near_end(end) and self._read_more()):
                    self._move(end)
                    return value

    def _members(self, closer: str) -> Iterator[None]:
        self._expect("{[")
        if self._peek() == closer:
            self._expect(closer)
            return
        yield
        while self._expect("," + closer) == ",":
            self._peek()
            yield

    def _expect(self, allowed: str) -> str:
        found = self._peek()
        if not found or found not in allowed:
            raise Unreadable(f"not JSON: expected {' or '.join(allowed)}" if found else "the file ends early")
        self._at += 1
        return found

    def _peek(self) -> str:
        """The next character that is not white space, or none at the end of the file."""
        while True:
            self._move(json.decoder.WHITESPACE.match(self._text, self._at).end())  # type: ignore[attr-defined]
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def _move(self, to: int) -> None:
        self.line += self._text.count("\n", self._at, to)
        self._at = to

    def _is_near_end(self, position: int) -> bool:
        return len(self._text) - position < _LONGEST_TOKEN

    def _read_more(self) -> bool:
        """Doubles what is held, so that a long value is parsed only a few times."""
        wanted = max(_PIECE, len(self._text) - self._at)
        data = bytearray()
        while len(data) < wanted and (piece := self._source.read(wanted - len(data))):
            data += piece
        if data:
            self._text, self._at = self._text[self._at :] + self._decode(data), 0
        return bool(data)
