"""Finds texts in other texts, however they were joined or split."""

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import accumulate

from wireproof.formats.facts import Fact

# A marker or label that an adaptation puts around a text. Anything longer is content of its own.
LONGEST_LABEL = 200


class Tape:
    """The texts of one speaker in the output, end to end. Each character can be claimed once."""

    def __init__(self, facts: list[Fact]) -> None:
        self.facts = facts
        self.text = "".join(fact.value for fact in facts)
        self.starts = [0, *accumulate(len(fact.value) for fact in facts)]
        self.claimed = bytearray(len(self.text))

    def claim_all(self, texts: list[str]) -> list[int | None]:
        """Where each text starts on the tape, or None for one that is not on it."""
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
        place = self.text.find(text) if text else -1
        while place >= 0:
            taken = self.claimed.rfind(1, place, place + len(text))
            if taken < 0:
                self._mark(place, text)
                return place
            place = self.text.find(text, taken + 1)
        return None

    def fact_at(self, place: int) -> tuple[Fact, int]:
        index = bisect_right(self.starts, place) - 1
        return self.facts[index], place - self.starts[index]

    def leftovers(self, among: slice = slice(None)) -> Iterator[tuple[Fact, str]]:
        """What no source text claimed, white space aside."""
        for fact, start in zip(self.facts[among], self.starts[among], strict=False):
            marks = self.claimed[start : start + len(fact.value)]
            if 0 in marks:
                rest = "".join(char for char, mark in zip(fact.value, marks, strict=True) if not mark)
                if rest.strip():
                    yield fact, rest.strip()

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
