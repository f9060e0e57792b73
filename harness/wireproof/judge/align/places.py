"""Tells where in the source a text of the output belongs, by what arrived on either side of it."""

from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate, groupby

from wireproof.core.facts import Fact
from wireproof.core.paths import Path
from wireproof.judge.align.matching import turn_of
from wireproof.judge.diff import Diff


class Places:
    def __init__(self, diff: Diff, speech: list[Fact]) -> None:
        self._speech, self._ranks = speech, diff.output.ranks
        self._reached = (0, len(self._ranks))  # the last changed text's position, and its rank in the output
        self._partner = diff.partner

    def around(self, stray: Fact) -> range:
        """The source's turns, from the last that arrived before `stray` to the first that came after."""
        if not self._speech:
            return range(0)
        ranks, latest, earliest = self._arrived
        rank = self._ranks[stray]
        start, end = latest[bisect_left(ranks, rank)], earliest[bisect_right(ranks, rank)]
        if self._reached[1] < rank:
            start = max(start, self._reached[0])
        return range(self._turn_spans[min(start, end)].start, self._turn_spans[max(start, end)].stop)

    def reach(self, position: int, output: Fact) -> None:
        self._reached = position, self._ranks[output]

    def turns(self, around: range) -> tuple[Path, ...]:
        turns = {turn_of(self._speech[position]) for position in around}
        # A turn that says nothing has no fact, and is just the place for a filler.
        empty = {(*at, n + step) for *at, n in turns if isinstance(n, int) for step in (-1, 1)}
        return tuple(turns | (empty - self._spoken)) or ((),)

    @cached_property
    def _arrived(self) -> tuple[list[int], list[int], list[int]]:
        """The ranks of what arrived; and for each, the latest position before it and the earliest from it on."""
        partners = ((self._partner.get(fact), position) for position, fact in enumerate(self._speech))
        arrived = sorted((self._ranks[fact], position) for fact, position in partners if fact in self._ranks)
        positions = [position for _, position in arrived]
        earliest = list(accumulate(reversed(positions), min, initial=len(self._speech) - 1))
        return [rank for rank, _ in arrived], list(accumulate(positions, max, initial=0)), earliest[::-1]

    @cached_property
    def _turn_spans(self) -> list[range]:
        spans: list[range] = []
        for _, turn in groupby(self._speech, key=turn_of):
            size = len(list(turn))
            spans += [range(len(spans), len(spans) + size)] * size
        return spans

    @cached_property
    def _spoken(self) -> set[Path]:
        return set(map(turn_of, self._speech))
