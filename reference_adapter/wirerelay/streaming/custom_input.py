"""Puts a custom tool's free text into `{"input": "..."}`, or takes it out, while it is still arriving."""

import re

from wirerelay.adapt.custom_tools import unwrap_input
from wirerelay.errors import PayloadError
from wirerelay.wire import jsontext

_OPENING = re.compile(r'\s*\{\s*"input"\s*:\s*"')
_LONGEST_OPENING = 64
# Characters and whole escapes. The two halves of a surrogate pair are one escape.
_COMPLETE = re.compile(
    r'(?:[^"\\]+|\\[^u]|\\u(?![dD][89abAB])[0-9a-fA-F]{4}|\\u[0-9a-fA-F]{4}(?:\\u[0-9a-fA-F]{4}|(?=[^\\]|\\[^u])))*+'
)


class Wrapper:
    def __init__(self) -> None:
        self._opening = '{"input":"'

    def feed(self, text: str) -> str:
        opening, self._opening = self._opening, ""
        return opening + jsontext.encode(text).decode()[1:-1]

    def flush(self) -> str:
        return self._opening + '"}'


class Unwrapper:
    def __init__(self) -> None:
        self._held = ""
        self._inside = False

    def feed(self, text: str) -> str:
        self._held += text
        if not self._inside:
            if not (opening := _OPENING.match(self._held, 0, _LONGEST_OPENING)):
                return ""
            self._inside, self._held = True, self._held[opening.end() :]
        complete = _COMPLETE.match(self._held)
        assert complete is not None
        self._held = self._held[complete.end() :]
        try:
            return str(jsontext.load(f'"{complete[0]}"'))
        except PayloadError:
            return complete[0]

    def flush(self) -> str:
        """Arguments of another layout can be read only when they are whole."""
        return "" if self._inside else unwrap_input(self._held)
