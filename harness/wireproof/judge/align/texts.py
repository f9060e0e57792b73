"""Aligns what was said in words: instructions, turns, refusals and reasoning."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cached_property
from itertools import accumulate, groupby, islice

from wireproof.core.facts import Fact
from wireproof.core.paths import Path
from wireproof.judge.align.matching import turn_of
from wireproof.judge.align.media import text_in
from wireproof.judge.align.supplied import claim_passages
from wireproof.judge.align.text_pool import TextPool
from wireproof.judge.diff import Diff, Difference, once
from wireproof.judge.labels import adds_a_label
from wireproof.judge.values import excerpt

KINDS = ("instruction", "text", "transcript", "refusal", "reasoning.text")
_SPEECH = (*KINDS, "media", "tool.call", "tool.result", "hosted.step")
_PARTING = ("refusal", "citation", "citation.document", "signature", "media", "tool.call", "hosted.step")
_VOICES = {
    "system": "an instruction",
    "user": "the user's text",
    "assistant": "the assistant's answer",
    "refusal": "a refusal",
    "reasoning.text": "reasoning",
}


def align(diff: Diff) -> None:
    sources, outputs = diff.open(*KINDS)
    if _words(sources) != _words(outputs):
        _Aligner(diff).run()
        return
    for source, output in zip(sources, outputs, strict=True):  # the usual case
        diff.keep(source, output)


def _words(facts: list[Fact]) -> list[tuple[object, ...]]:
    return [(fact.value, fact.kind, fact.role, fact.candidate) for fact in facts]


@once
def speech(diff: Diff) -> tuple[list[Fact], dict[Fact, int]]:
    """The parts of the source's conversation, and the position of each."""
    parts = diff.source.of(*_SPEECH)
    return parts, {fact: position for position, fact in enumerate(parts)}


def is_note(diff: Diff, fact: Fact, output: Fact | None) -> bool:
    """Whether an instruction in mid-conversation arrives as the user's text."""
    if fact.kind != "instruction" or not output or voice_of(output)[1] != "user":
        return False
    parts, positions = speech(diff)
    search, ranks = diff.source.first("search.query"), diff.source.ranks
    is_after_search = search is not None and ranks[search] < ranks[fact]
    return is_after_search or any(part.role != "system" for part in islice(parts, positions[fact]))


def voice_of(fact: Fact) -> tuple[int, str]:
    return fact.candidate, fact.kind if fact.kind in ("refusal", "reasoning.text") else str(fact.role)


def _by_voice(facts: list[Fact]) -> defaultdict[tuple[int, str], list[Fact]]:
    voices = defaultdict(list)
    for fact in facts:
        voices[voice_of(fact)].append(fact)
    return voices


class _Aligner:
    def __init__(self, diff: Diff) -> None:
        self.diff = diff
        self.outputs = diff.open_output(*KINDS)
        self.pools = defaultdict(
            lambda: TextPool([]), {v: TextPool(f) for v, f in _by_voice(self.outputs).items()}
        )
        self.speech, self.positions = speech(diff)

    def run(self) -> None:
        missing = []
        for voice, facts in _by_voice(self.diff.open_source(*KINDS)).items():
            pool = self.pools[voice]
            for fact, place in zip(facts, pool.claim_all([fact.value for fact in facts]), strict=True):
                if place is None:
                    missing.append(fact)
                else:
                    self.diff.keep(fact, self._partner(fact, pool, place))
        missing = [fact for fact in missing if not self._respaced(fact)]
        self._documents_as_text()  # first, or a short text that was lost would be found inside one
        self._passages_as_text()
        missing = [fact for fact in missing if not self._in_another_voice(fact)]
        self._billing_lines()
        self._routed_messages()
        self._settle_rest(missing)
        self._fragments()
        self.diff.merge(self.outputs)

    def _partner(self, fact: Fact, pool: TextPool, place: int) -> Fact:
        partner, self.diff.offsets[fact] = pool.fact_at(place)
        return partner

    def _may_label(self, text: Fact, purpose: str) -> None:
        self.diff.purposes.setdefault(text, set()).add(purpose)

    def _respaced(self, fact: Fact) -> bool:
        pool, bare = self.pools[voice_of(fact)], fact.value.strip()
        whole = bare if fact.kind == "instruction" else fact.value
        if not bare:
            self.diff.record(Difference("lost", fact))
            return True
        if (place := pool.claim(bare)) is not None:
            detail, aspect = "its outer white space is gone", "spacing"
        elif (place := pool.claim_split(whole, at_any_space=False)) is not None:
            detail, aspect = "it is split into parts, without the line ends between them", "line_ends"
        elif (place := pool.claim_split(whole, at_any_space=True)) is not None:
            detail, aspect = "it is split into parts, without the spaces between them", "spaces"
        else:
            return False
        self.diff.change(fact, self._partner(fact, pool, place), detail, aspect)
        return True

    def _in_another_voice(self, fact: Fact) -> bool:
        for voice, name in _VOICES.items():
            pool = self.pools[fact.candidate, voice]
            if voice != voice_of(fact)[1] and (place := pool.claim(fact.value.strip())) is not None:
                partner, beside = self._partner(fact, pool, place), []
                if is_note(self.diff, fact, partner):  # its marker may be in a part of its own
                    index = pool.index_at(place)
                    near = pool.facts[max(index - 1, 0) : index + 2]
                    beside = [other for other in near if turn_of(other) == turn_of(partner)]
                for text in (partner, *beside):
                    self._may_label(text, "note")
                detail = f"it arrives as {name}"
                self.diff.record(Difference("changed", fact, partner, detail, "role", beside=beside))
                return True
        return False

    def _documents_as_text(self) -> None:
        for fact in self.diff.open_source("media"):
            pool = self.pools[fact.candidate, "user" if fact.role == "tool" else str(fact.role)]
            if (text := text_in(fact)) and (place := pool.claim(text)) is not None:
                partner = self._partner(fact, pool, place)
                self._may_label(partner, "attachment")
                self.diff.change(fact, partner, "it arrives as text", "text")

    def _passages_as_text(self) -> None:
        steps = [step for step in self.diff.source.of("hosted.step") if step.role == "user"]
        pool = self.pools[0, "user"]
        for index in map(pool.index_at, claim_passages(self.diff, steps, pool)):
            for text in pool.facts[max(index - 1, 0) : index + 2]:  # a label may be a part of its own
                if turn_of(text) == turn_of(pool.facts[index]):
                    self._may_label(text, "passage")

    def _billing_lines(self) -> None:
        """An instruction that is given to the user takes this line along, where no reader looks for it."""
        for line in self.diff.open_source("billing_line"):
            pool = self.pools[line.candidate, "user"]
            if (place := pool.claim(line.value)) is not None:
                self.diff.change(
                    line, self._partner(line, pool, place), "it arrives as the user's text", "role"
                )

    def _routed_messages(self) -> None:
        """A message between agents may say who sent it to whom."""
        items = {fact.path[:-1] for fact in self.diff.source.of("participant") if fact.key == "recipient"}
        for fact in self.speech:
            if fact.path[:2] in items and fact in self.diff.partner:
                self._may_label(self.diff.partner[fact], "routing")

    def _fragments(self) -> None:
        """Agents show each block apart, so a streamed text stays one unless something may have parted it."""
        diff = self.diff
        if diff.route.phase != "stream" or diff.source.of(*_PARTING):
            return
        spoken = (fact for fact in self.outputs if fact.value.strip())
        runs = {voice: count for voice, run in groupby(spoken, voice_of) if (count := len(list(run))) > 1}
        for voice, facts in _by_voice(diff.source.of("text", "reasoning.text")).items():
            if voice in runs and len(facts) == 1 and facts[0] in diff.partner:
                detail = f"one text arrives as {runs[voice]} blocks in a row"
                diff.change(facts[0], diff.partner[facts[0]], detail, "fragments")

    def _settle_rest(self, missing: list[Fact]) -> None:
        """A missing text and a stray one in the same voice and place are one text, changed."""
        diff = self.diff
        partnered = set(diff.partner.values())
        waiting = _by_voice(missing)
        places = _Places(diff, self.speech)
        for pool in list(self.pools.values()):
            for stray, words in pool.leftovers():
                diff.added[stray] = words
                around, alike = places.around(stray), waiting[voice_of(stray)]
                index = bisect_left(alike, around.start, key=self.positions.__getitem__)
                is_free = stray not in partnered and not adds_a_label(diff, stray)
                if is_free and index < len(alike) and self.positions[alike[index]] in around:
                    original = alike.pop(index)
                    diff.change(original, stray)
                    places.reach(self.positions[original], stray)
                else:
                    detail = f"the output adds {excerpt(words)}"
                    diff.record(Difference("invented", stray, detail=detail, anchors=places.turns(around)))
        for fact in missing:
            if fact not in diff.settled:
                diff.record(Difference("lost", fact))


class _Places:
    """Tells where in the source a text of the output belongs, by what arrived on either side of it."""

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
