"""Finds texts in other texts, however they were joined or split."""

import re
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from wireproof.core.facts import Fact

_GRAM = 4
_SCANS_BEFORE_INDEXING = 64
_FEW = 64
_SPACE = re.compile(r"\s+")


class TextPool:
    """The texts of one speaker in the output, end to end. Each character can be claimed once."""

    def __init__(self, facts: list[Fact]) -> None:
        self.facts = facts
        self.text = "".join(fact.value for fact in facts)
        self.starts = [0, *accumulate(len(fact.value) for fact in facts)]
        self.claimed = bytearray(len(self.text))
        self._searched: dict[str, int] = {}  # how far each text has been looked for

    def claim_all(self, texts: list[str]) -> list[int | None]:
        """Where each text starts in the pool, or None for one that is not in it."""
        places = self._in_step(texts)
        if places is not None:
            for text, place in zip(texts, places, strict=True):
                self._mark(place, text)
            return list(places)
        found = self._whole_parts(texts)
        # Longest first, so that a short text that was lost does not claim the start of a longer one.
        for index in sorted(range(len(texts)), key=lambda index: -len(texts[index])):
            if found[index] is None:
                found[index] = self.claim(texts[index])
        return _in_order(texts, found)

    def claim(self, text: str) -> int | None:
        for place in self._places(text) if text else ():
            if self.claimed.find(1, place, place + len(text)) < 0:
                self._mark(place, text)
                self._searched[text] = place + len(text)
                return place
        self._searched[text] = len(self.text)
        return None

    def claim_split(self, text: str, *, at_any_space: bool) -> int | None:
        """Claims a text that is spread over parts in a row, without the white space at which it was split."""
        lengths, parts = self._bare_parts
        for gap in _SPACE.finditer(text):
            for first in parts.get(text[: gap.start()], ())[:_FEW] if gap.start() in lengths else ():
                if pieces := self._pieces(text, first, at_any_space):
                    for place, piece in pieces:
                        self._mark(place, piece)
                    return pieces[0][0]
        return None

    def index_at(self, place: int) -> int:
        return bisect_right(self.starts, place) - 1

    def fact_at(self, place: int) -> tuple[Fact, int]:
        index = self.index_at(place)
        return self.facts[index], place - self.starts[index]

    def leftovers(self) -> Iterator[tuple[Fact, str]]:
        """What no source text claimed, white space aside."""
        for fact, start in zip(self.facts, self.starts, strict=False):
            marks = self.claimed[start : start + len(fact.value)]
            if 0 in marks:
                rest = "".join(char for char, mark in zip(fact.value, marks, strict=True) if not mark)
                if rest.strip():
                    yield fact, rest.strip()

    def _places(self, text: str) -> Iterator[int]:
        """Where a text stands. A few texts are scanned for, and thousands are looked up."""
        start = self._searched.get(text, 0)
        if len(self._searched) > _SCANS_BEFORE_INDEXING and len(text) >= 2 * _GRAM - 1:
            # Wherever the text stands, the grams of one of its alignments are in the index.
            rarest = [
                min(
                    (
                        (self._grams.get(text[at : at + _GRAM], []), at)
                        for at in range(shift, len(text) - _GRAM + 1, _GRAM)
                    ),
                    key=lambda found: len(found[0]),
                )
                for shift in range(_GRAM)
            ]
            if sum(len(places) for places, _ in rarest) <= _FEW + len(self.text) // 1000:
                likely = sorted(place - at for places, at in rarest for place in places)
                yield from (place for place in likely if place >= start and self.text.startswith(text, place))
                return
        while (place := self.text.find(text, start)) >= 0:
            yield place
            start = self.claimed.find(0, self.claimed.rfind(1, place, place + len(text)))
            if start < 0:
                return

    @cached_property
    def _grams(self) -> dict[str, list[int]]:
        grams = defaultdict(list)
        for place in range(0, len(self.text), _GRAM):
            grams[self.text[place : place + _GRAM]].append(place)
        return grams

    @cached_property
    def _bare_parts(self) -> tuple[set[int], dict[str, list[int]]]:
        parts = defaultdict(list)
        for index, fact in enumerate(self.facts):
            parts[fact.value.strip()].append(index)
        return set(map(len, parts)), parts

    def _pieces(self, text: str, first: int, at_any_space: bool) -> list[tuple[int, str]]:
        pieces, done = [], 0
        for index in range(first, len(self.facts)):
            value = self.facts[index].value
            piece = value.strip()[: len(text) - done]
            place = self.starts[index] + len(value) - len(value.lstrip())
            if not text.startswith(piece, done) or self.claimed.find(1, place, place + len(piece)) >= 0:
                break
            pieces.append((place, piece))
            done += len(piece)
            if done == len(text):
                return pieces
            if gap := _SPACE.match(text, done):
                if not at_any_space and "\n" not in gap[0]:
                    break
                done = gap.end()
        return []

    def _mark(self, place: int, text: str) -> None:
        self.claimed[place : place + len(text)] = b"\1" * len(text)

    def _in_step(self, texts: list[str]) -> list[int] | None:
        """The usual case: every text in order, with nothing but white space between them."""
        places, place = [], 0
        for text in texts:
            while not self.text.startswith(text, place):
                if not self.text[place : place + 1].isspace():
                    return None
                place += 1
            places.append(place)
            place += len(text)
        return None if self.text[place:].strip() else places

    def _whole_parts(self, texts: list[str]) -> list[int | None]:
        parts: defaultdict[str, deque[int]] = defaultdict(deque)
        for fact, start in zip(self.facts, self.starts, strict=False):
            parts[fact.value].append(start)
        found: list[int | None] = []
        for text in texts:
            place = parts[text].popleft() if parts[text] else None
            found.append(place)
            if place is not None:
                self._mark(place, text)
        return found


def _in_order(texts: list[str], found: list[int | None]) -> list[int | None]:
    """Equal texts take their places in order, whichever pass found them."""
    places: defaultdict[str, list[int]] = defaultdict(list)
    for text, place in zip(texts, found, strict=True):
        if place is not None:
            places[text].append(place)
    queues = {text: deque(sorted(spots)) for text, spots in places.items()}
    return [queues[text].popleft() if queues.get(text) else None for text in texts]
