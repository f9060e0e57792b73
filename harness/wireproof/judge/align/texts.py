"""Aligns what was said in words: instructions, turns, refusals and reasoning."""

from bisect import bisect_left
from collections import defaultdict
from functools import cached_property

from wireproof.core.facts import Fact
from wireproof.judge.align.matching import turn_of
from wireproof.judge.align.places import Places
from wireproof.judge.align.tape import Tape
from wireproof.judge.excerpts import excerpt
from wireproof.judge.labels import Purpose
from wireproof.judge.ledger import Difference, Ledger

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


def align(ledger: Ledger, labelled: set[Fact]) -> dict[Fact, int]:
    """Returns where in its partner each text starts. Output texts in `labelled` may hold a label."""
    return _Aligner(ledger, labelled).run()


def _voice(fact: Fact) -> tuple[int, str]:
    return fact.candidate, fact.kind if fact.kind in ("refusal", "reasoning.text") else str(fact.role)


def _by_voice(facts: list[Fact]) -> defaultdict[tuple[int, str], list[Fact]]:
    voices = defaultdict(list)
    for fact in facts:
        voices[_voice(fact)].append(fact)
    return voices


class _Aligner:
    def __init__(self, ledger: Ledger, labelled: set[Fact]) -> None:
        self.ledger = ledger
        self.labelled: defaultdict[Fact, set[Purpose]] = defaultdict(
            set, {f: {"attachment"} for f in labelled}
        )
        self.outputs = ledger.open_output(*KINDS)
        self.tapes = defaultdict(lambda: Tape([]), {v: Tape(f) for v, f in _by_voice(self.outputs).items()})
        self.offsets: dict[Fact, int] = {}
        self.speech = ledger.source.of(*_SPEECH)
        self.positions = {fact: index for index, fact in enumerate(self.speech)}

    def run(self) -> dict[Fact, int]:
        missing = []
        for voice, facts in _by_voice(self.ledger.open_source(*KINDS)).items():
            tape = self.tapes[voice]
            for fact, place in zip(facts, tape.claim_all([fact.value for fact in facts]), strict=True):
                if place is None:
                    missing.append(fact)
                else:
                    self.ledger.keep(fact, self._partner(fact, tape, place))
        missing = [
            fact
            for fact in missing
            if not (self._trimmed(fact) or self._split(fact) or self._in_another_voice(fact))
        ]
        self._documents_as_text()
        self._routed_messages()
        self._settle_rest(missing)
        self.ledger.settled.update(self.outputs)
        return self.offsets

    def _partner(self, fact: Fact, tape: Tape, place: int) -> Fact:
        partner, self.offsets[fact] = tape.fact_at(place)
        return partner

    def _trimmed(self, fact: Fact) -> bool:
        ledger, tape, bare = self.ledger, self.tapes[_voice(fact)], fact.value.strip()
        if not bare and (ledger.route.is_request or not self._between_words(fact)):
            ledger.adapt("blank-text", fact)
            return True
        if (place := tape.claim(bare)) is None:
            return False
        partner = self._partner(fact, tape, place)
        if fact.kind == "instruction":
            ledger.adapt("instruction-trimmed", fact, partner)
        elif ledger.route.target == "messages" and ledger.route.is_request and self._is_prefill(fact):
            ledger.adapt("prefill-trimmed", fact, partner)
        else:
            ledger.record(Difference("changed", fact, partner, "its outer white space is gone", "spacing"))
        return True

    def _split(self, fact: Fact) -> bool:
        """Not in a reply, whose parts a client runs together."""
        if not self.ledger.route.is_request:
            return False
        tape, is_instruction = self.tapes[_voice(fact)], fact.kind == "instruction"
        place = tape.claim_split(
            fact.value.strip() if is_instruction else fact.value, at_any_space=is_instruction
        )
        if place is not None:
            self.ledger.adapt("text-split", fact, self._partner(fact, tape, place))
        return place is not None

    def _is_prefill(self, fact: Fact) -> bool:
        return fact.role == "assistant" and fact is self.speech[-1]

    def _between_words(self, fact: Fact) -> bool:
        index = self.positions[fact]
        around = self.speech[max(index - 1, 0) : index + 2]
        return len(around) == 3 and all(other.kind == fact.kind for other in around)

    def _in_another_voice(self, fact: Fact) -> bool:
        for voice in _VOICES:
            tape = self.tapes[fact.candidate, voice]
            place = tape.claim(fact.value.strip()) if voice != _voice(fact)[1] else None
            if place is not None:
                self._settle_moved(fact, self._partner(fact, tape, place), voice)
                return True
        return False

    def _settle_moved(self, fact: Fact, partner: Fact, voice: str) -> None:
        ledger = self.ledger
        self.labelled[partner].add("note")
        is_note = fact.kind == "instruction" and voice == "user" and self._follows_a_turn(fact)
        if is_note and self._is_marked(fact, partner):
            ledger.adapt("note-in-place", fact, partner)
        elif {_voice(fact)[1], voice} == {"refusal", "assistant"} and self._refusal_survives(fact):
            ledger.adapt("refusal-as-text", fact, partner)
        else:
            detail = f"it arrives as {_VOICE_NAMES[voice]}"
            ledger.record(
                Difference("changed", fact, partner, detail, "role", sayable=False if is_note else None)
            )

    def _follows_a_turn(self, fact: Fact) -> bool:
        return self._first_turn < self.positions[fact]

    @cached_property
    def _first_turn(self) -> int:
        return next((n for n, fact in enumerate(self.speech) if fact.role != "system"), len(self.speech))

    def _is_marked(self, fact: Fact, partner: Fact) -> bool:
        """The marker may be around the note, or in a part of its own beside it."""
        tape = self.tapes[_voice(partner)]
        ranks = self.ledger.output.ranks
        index = bisect_left(tape.facts, ranks[partner], key=ranks.__getitem__)
        around = slice(max(index - 1, 0), index + 2)
        near = [other for other in tape.facts[around] if turn_of(other) == turn_of(partner)]
        for other in near:
            self.labelled[other].add("note")
        return any(holder in near for holder, _ in tape.leftovers(around))

    def _refusal_survives(self, fact: Fact) -> bool:
        ledger = self.ledger
        if ledger.route.is_request:
            return fact.kind == "refusal" and ledger.route.abroad
        # A refusal that lost its mark is blamed once, on the stop state.
        stop = ledger.source.first("stop.state")
        return fact.kind == "refusal" or (stop is not None and stop.value == "refused")

    def _documents_as_text(self) -> None:
        for fact in self.ledger.open_source("media"):
            if fact.value.data and (fact.value.mime or "").startswith("text/"):
                tape = self.tapes[fact.candidate, "user" if fact.role == "tool" else str(fact.role)]
                if (place := tape.claim(fact.value.data.decode(errors="replace").strip())) is not None:
                    partner = self._partner(fact, tape, place)
                    self.labelled[partner].add("attachment")
                    self.ledger.adapt("document-as-text", fact, partner)

    def _routed_messages(self) -> None:
        """A message between agents may say who sent it to whom."""
        items = {fact.path[:-1] for fact in self.ledger.source.of("participant") if fact.key == "recipient"}
        for fact in self.speech:
            if fact.path[:2] in items and fact in self.ledger.partner:
                self.labelled[self.ledger.partner[fact]].add("routing")

    def _settle_rest(self, missing: list[Fact]) -> None:
        """A missing text and a stray one in the same voice and place are one text, changed."""
        ledger = self.ledger
        partnered = set(ledger.partner.values())
        waiting = _by_voice(missing)
        places = Places(ledger, self.speech)
        for tape in list(self.tapes.values()):
            for stray, words in tape.leftovers():
                if ledger.labels.is_label(words, *self.labelled[stray]):
                    continue
                around, alike = places.around(stray), waiting[_voice(stray)]
                index = bisect_left(alike, around.start, key=self.positions.__getitem__)
                if stray not in partnered and index < len(alike) and self.positions[alike[index]] in around:
                    original = alike.pop(index)
                    ledger.record(Difference("changed", original, stray))
                    places.reach(self.positions[original], stray)
                else:
                    detail = f"the output adds {excerpt(words)}"
                    ledger.record(Difference("invented", stray, detail=detail, anchors=places.turns(around)))
        for fact in missing:
            if fact not in ledger.settled:
                ledger.record(Difference("lost", fact))
