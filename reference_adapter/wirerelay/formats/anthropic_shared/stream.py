"""A stream of numbered blocks, in which a citation can join only an open text block."""

from wirerelay.codec.events import Streamed, Writer
from wirerelay.conversion import StreamConversion
from wirerelay.model.parts import Citation, Text, Thought


class BlockWriter(Writer):
    """Some providers cite at the very end.

    So a text block's stop is held back, with any step or bare signature after it, until more is said.
    """

    def __init__(self, ctx: StreamConversion) -> None:
        super().__init__(ctx)
        self._index = -1
        self._template = b"%b"
        self._text_index: int | None = None  # of the block that citations can still join
        self._text_start = self._length = 0  # in characters of all text so far
        self._held: list[bytes] = []

    def _prepare(self, part: Streamed) -> None:
        """Call it before the part's block gets its index."""
        if not (type(part) is Thought and part.signature):
            self._release()
        if isinstance(part, Text):
            self._text_index, self._text_start = self._index + 1, self._length

    def _can_join(self, citation: Citation) -> bool:
        if self._text_index is None or 0 < citation.end <= self._text_start:
            self.ctx.report("citation_omitted", citation.at, "the text block that it supports has ended")
            return False
        return True

    def _release(self) -> None:
        self.out += self._held
        self._held.clear()
        self._text_index = None
