"""Aligns what was said in words: instructions, turns, refusals and reasoning."""

from bisect import bisect_left
from collections import defaultdict
from functools import cached_property

from wireproof.core.facts import Fact
from wireproof.judge.align.matching import turn_of
from wireproof.judge.align.places import Places
from wireproof.judge.align.text_pool import TextPool
from wireproof.judge.diff import Diff, Difference
from wireproof.judge.excerpts import excerpt
from wireproof.judge.labels import Purpose

KINDS = ("instruction", "text", "transcript", "refusal", "reasoning.text")
_SPEECH = (*KINDS, "media", "tool.call", "tool.result", "hosted.step")
_VOICES = ("system", "user", "assistant", "refusal", "reasoning.text")
_VOICE_NAMES = {
    "system": "an instruction",
    "user": "the user's text",
    "assistant": "the assistant's answer",
    "refusal": "a refusal",
    "reasoning.text": "reasoning",
}


def align(diff: Diff, labelled: set[Fact]) -> dict[Fact, int]:
    """Returns where in its partner each text starts. Output texts in `labelled` may hold a label."""
    return _Aligner(diff, labelled).run()


def _voice(fact: Fact) -> tuple[int, str]:
    return fact.candidate, fact.kind if fact.kind in ("refusal", "reasoning.text") else str(fact.role)


def _by_voice(facts: list[Fact]) -> defaultdict[tuple[int, str], list[Fact]]:
    voices = defaultdict(list)
    for fact in facts:
        voices[_voice(fact)].append(fact)
    return voices


class _Aligner:
    def __init__(self, diff: Diff, labelled: set[Fact]) -> None:
        self.diff = diff
        self.labelled: defaultdict[Fact, set[Purpose]] = defaultdict(
            set, {f: {"attachment"} for f in labelled}
        )
        self.outputs = diff.open_output(*KINDS)
        self.pools = defaultdict(
            lambda: TextPool([]), {v: TextPool(f) for v, f in _by_voice(self.outputs).items()}
        )
        self.offsets: dict[Fact, int] = {}
        self.speech = diff.source.of(*_SPEECH)
        self.positions = {fact: index for index, fact in enumerate(self.speech)}

    def run(self) -> dict[Fact, int]:
        missing = []
        for voice, facts in _by_voice(self.diff.open_source(*KINDS)).items():
            pool = self.pools[voice]
            for fact, place in zip(facts, pool.claim_all([fact.value for fact in facts]), strict=True):
                if place is None:
                    missing.append(fact)
                else:
                    self.diff.keep(fact, self._partner(fact, pool, place))
        missing = [
            fact
            for fact in missing
            if not (self._trimmed(fact) or self._split(fact) or self._in_another_voice(fact))
        ]
        self._documents_as_text()
        self._routed_messages()
        self._settle_rest(missing)
        self.diff.settled.update(self.outputs)
        return self.offsets

    def _partner(self, fact: Fact, pool: TextPool, place: int) -> Fact:
        partner, self.offsets[fact] = pool.fact_at(place)
        return partner

    def _trimmed(self, fact: Fact) -> bool:
        diff, pool, bare = self.diff, self.pools[_voice(fact)], fact.value.strip()
        if not bare and (diff.route.is_request or not self._between_words(fact)):
            diff.adapt("blank-text", fact)
            return True
        if (place := pool.claim(bare)) is None:
            return False
        partner = self._partner(fact, pool, place)
        if fact.kind == "instruction":
            diff.adapt("instruction-trimmed", fact, partner)
        elif diff.route.target == "messages" and diff.route.is_request and self._is_prefill(fact):
            diff.adapt("prefill-trimmed", fact, partner)
        else:
            diff.record(Difference("changed", fact, partner, "its outer white space is gone", "spacing"))
        return True

    def _split(self, fact: Fact) -> bool:
        """Not in a reply, whose parts a client runs together."""
        if not self.diff.route.is_request:
            return False
        pool, is_instruction = self.pools[_voice(fact)], fact.kind == "instruction"
        place = pool.claim_split(
            fact.value.strip() if is_instruction else fact.value, at_any_space=is_instruction
        )
        if place is not None:
            self.diff.adapt("text-split", fact, self._partner(fact, pool, place))
        return place is not None

    def _is_prefill(self, fact: Fact) -> bool:
        return fact.role == "assistant" and fact is self.speech[-1]

    def _between_words(self, fact: Fact) -> bool:
        index = self.positions[fact]
        around = self.speech[max(index - 1, 0) : index + 2]
        return len(around) == 3 and all(other.kind == fact.kind for other in around)

    def _in_another_voice(self, fact: Fact) -> bool:
        for voice in _VOICES:
            pool = self.pools[fact.candidate, voice]
            place = pool.claim(fact.value.strip()) if voice != _voice(fact)[1] else None
            if place is not None:
                self._settle_moved(fact, self._partner(fact, pool, place), voice)
                return True
        return False

    def _settle_moved(self, fact: Fact, partner: Fact, voice: str) -> None:
        diff = self.diff
        self.labelled[partner].add("note")
        is_note = fact.kind == "instruction" and voice == "user" and self._follows_a_turn(fact)
        if is_note and self._is_marked(fact, partner):
            diff.adapt("note-in-place", fact, partner)
        elif {_voice(fact)[1], voice} == {"refusal", "assistant"} and self._refusal_survives(fact):
            diff.adapt("refusal-as-text", fact, partner)
        else:
            detail = f"it arrives as {_VOICE_NAMES[voice]}"
            diff.record(
                Difference("changed", fact, partner, detail, "role", sayable=False if is_note else None)
            )

    def _follows_a_turn(self, fact: Fact) -> bool:
        return self._first_turn < self.positions[fact]

    @cached_property
    def _first_turn(self) -> int:
        return next((n for n, fact in enumerate(self.speech) if fact.role != "system"), len(self.speech))

    def _is_marked(self, fact: Fact, partner: Fact) -> bool:
        """The marker may be around the note, or in a part of its own beside it."""
        pool = self.pools[_voice(partner)]
        ranks = self.diff.output.ranks
        index = bisect_left(pool.facts, ranks[partner], key=ranks.__getitem__)
        around = slice(max(index - 1, 0), index + 2)
        near = [other for other in pool.facts[around] if turn_of(other) == turn_of(partner)]
        for other in near:
            self.labelled[other].add("note")
        return any(holder in near for holder, _ in pool.leftovers(around))

    def _refusal_survives(self, fact: Fact) -> bool:
        diff = self.diff
        if diff.route.is_request:
            return fact.kind == "refusal" and diff.route.cross_format
        # A refusal that lost its mark is blamed once, on the stop state.
        stop = diff.source.first("stop.state")
        return fact.kind == "refusal" or (stop is not None and stop.value == "refused")

    def _documents_as_text(self) -> None:
        for fact in self.diff.open_source("media"):
            if fact.value.data and (fact.value.mime or "").startswith("text/"):
                pool = self.pools[fact.candidate, "user" if fact.role == "tool" else str(fact.role)]
                if (place := pool.claim(fact.value.data.decode(errors="replace").strip())) is not None:
                    partner = self._partner(fact, pool, place)
                    self.labelled[partner].add("attachment")
                    self.diff.adapt("document-as-text", fact, partner)

    def _routed_messages(self) -> None:
        """A message between agents may say who sent it to whom."""
        items = {fact.path[:-1] for fact in self.diff.source.of("participant") if fact.key == "recipient"}
        for fact in self.speech:
            if fact.path[:2] in items and fact in self.diff.partner:
                self.labelled[self.diff.partner[fact]].add("routing")

    def _settle_rest(self, missing: list[Fact]) -> None:
        """A missing text and a stray one in the same voice and place are one text, changed."""
        diff = self.diff
        partnered = set(diff.partner.values())
        waiting = _by_voice(missing)
        places = Places(diff, self.speech)
        for pool in list(self.pools.values()):
            for stray, words in pool.leftovers():
                if diff.labels.is_label(words, *self.labelled[stray]):
                    continue
                around, alike = places.around(stray), waiting[_voice(stray)]
                index = bisect_left(alike, around.start, key=self.positions.__getitem__)
                if stray not in partnered and index < len(alike) and self.positions[alike[index]] in around:
                    original = alike.pop(index)
                    diff.record(Difference("changed", original, stray))
                    places.reach(self.positions[original], stray)
                else:
                    detail = f"the output adds {excerpt(words)}"
                    diff.record(Difference("invented", stray, detail=detail, anchors=places.turns(around)))
        for fact in missing:
            if fact not in diff.settled:
                diff.record(Difference("lost", fact))
