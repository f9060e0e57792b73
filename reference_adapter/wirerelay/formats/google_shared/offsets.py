"""Google counts a citation's offsets in UTF-8 bytes, and the canonical model counts characters."""

import re
from array import array
from bisect import bisect_right

from wirerelay.conversion import Conversion
from wirerelay.model.names import Path
from wirerelay.model.parts import Citation

_SAME_WIDTH = re.compile("[\x00-\x7f]+|[\x80-\u07ff]+|[\u0800-\uffff]+|[\U00010000-\U0010ffff]+")


class Offsets:
    """Converts offsets into a text that it does not keep: it notes only where the characters' width changes.

    Past `MAX_RUNS` changes it stops looking, and knows no later offset.
    """

    MAX_RUNS = 16384

    def __init__(self, text: str = "") -> None:
        self.characters = 0
        self.bytes = 0
        self._width = 1
        # Where each run of one width starts.
        self._run_characters = array("Q", [0])
        self._run_bytes = array("Q", [0])
        self._run_widths = array("B", [1])
        self._last_known: tuple[int, int] | None = None
        self.add(text)

    def add(self, text: str) -> None:
        if self._width == 1 and text.isascii():
            size = len(text)
            self.characters += size
            self.bytes += size
            return
        characters, size = self.characters, self.bytes
        self.characters += len(text)
        self.bytes += len(text.encode())
        if self._last_known:
            return
        for run in _SAME_WIDTH.finditer(text):
            width, length = len(run[0][0].encode()), len(run[0])
            if width != self._width:
                if len(self._run_widths) == self.MAX_RUNS:
                    self._last_known = (characters, size)
                    return
                self._width = width
                self._run_characters.append(characters)
                self._run_bytes.append(size)
                self._run_widths.append(width)
            characters += length
            size += length * width

    def in_characters(self, start: int, end: int) -> tuple[int, int] | None:
        """A span of bytes, kept within the text. None if it is not known."""
        if self._last_known and end > self._last_known[1]:
            return None
        end = min(max(end, 0), self.bytes)
        return self._character_at(min(max(start, 0), end)), self._character_at(end)

    def in_bytes(self, start: int, end: int) -> tuple[int, int] | None:
        """A span of characters, kept within the text. None if it is not known."""
        if self._last_known and end > self._last_known[0]:
            return None
        end = min(max(end, 0), self.characters)
        return self._byte_at(min(max(start, 0), end)), self._byte_at(end)

    def of(self, citation: Citation, ctx: Conversion) -> tuple[int, int] | None:
        """Its span in bytes. None, already reported, if that is not known."""
        return _known(self.in_bytes(citation.start, citation.end), citation.at, ctx)

    def cited(self, start: int, end: int, at: Path, ctx: Conversion) -> tuple[int, int] | None:
        """The characters that the citation at `at` means by these bytes. None, already reported, if not known."""
        return _known(self.in_characters(start, end), at, ctx)

    def _character_at(self, byte: int) -> int:
        run = bisect_right(self._run_bytes, byte) - 1
        return self._run_characters[run] + (byte - self._run_bytes[run]) // self._run_widths[run]

    def _byte_at(self, character: int) -> int:
        run = bisect_right(self._run_characters, character) - 1
        return self._run_bytes[run] + (character - self._run_characters[run]) * self._run_widths[run]


def _known(span: tuple[int, int] | None, at: Path, ctx: Conversion) -> tuple[int, int] | None:
    if span is None:
        ctx.report("citation_omitted", at, "the text is too long to place this citation")
    return span
