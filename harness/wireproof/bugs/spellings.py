"""Groups what goes wrong only where a payload is spelt another way: in a variation, or in a framing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wireproof.bugs.places import lost_alike, setting_of
from wireproof.bugs.sightings import Chances, Route, Sighting, by, is_common, main_symptom
from wireproof.bugs.symptoms import (
    FRAMING,
    STRAY_CHOICE,
    STRAYS_ALONG,
    VARIATION,
    Symptom,
    is_vague,
)
from wireproof.bugs.topics import follows, topic_of
from wireproof.formats.registry import FORMATS
from wireproof.judge.subjects import LATER_TEXT
from wireproof.suite.variations import JOINT

_FRAMINGS = {entry.name for format in FORMATS.values() for entry in format.variations if entry.delivery}
_DELIVERIES = {f"delivery: {name}" for format in FORMATS.values() for name in format.framing.variants}
# These only share out the same content among events, as cases do too.
_RECUTS = ("one-delta-each", "fewest-events")
# Variations and cases that one fix serves.
_SETS = (
    ("calls-without-id", "calls-with-empty-id"),  # make up an id
    (
        "no-deltas",
        "only-in-item-done",
        "arguments-when-added",
        "last-arguments-only-when-done",
    ),  # read `done`
    ("arguments-again-at-end", "cumulative-arguments", "cumulative-parallel-calls"),  # send only what is new
    ("one-delta-without-index", "fragments-without-index", "calls-told-apart-by-name"),  # do without an index
    ("null-counts-at-end", "cache-counts-at-end"),  # keep the opening counts
    ("name-after-arguments", "call-never-named"),  # wait for the name
)
_ALIKE = {name: names[0] for names in _SETS for name in names}
_CALLS_IGNORED = "a reply that calls tools is shown as finished"
_UNREAD = re.compile(r"lost\.text |breaks-off ")
_MISREAD = Symptom("reply", VARIATION, FRAMING)

_Named = tuple[Symptom, Sighting]


class _Way(NamedTuple):
    """A variation of the payloads in one format."""

    payload: str
    source: str
    variation: str
    crashes: bool  # on a request, which says nothing of what the code for another provider does with it


def by_spelling(sightings: list[Sighting], chances: Chances, payloads: Mapping[str, str]) -> Iterator[_Named]:
    """All that only one variation shows is one bug, which it shares with those whose main symptom is the same.

    That takes in the second turn, which replays the damaged reply. All framings of events share one: the parser.
    """
    ways: defaultdict[tuple[Route, str], set[Symptom]] = defaultdict(set)
    for seen in filter(lambda seen: seen.finding.variation, sightings):
        ways[seen.route, _kind_of(seen)].add(seen.symptom)

    def spells_one_out(seen: Sighting) -> bool:
        """As a case that is named after a variation does, which is then no further evidence."""
        return any(
            way.rule == seen.symptom.rule or follows(seen.symptom, way)
            for way in ways[seen.route, _kind_of(seen)]
        )

    is_varied = by(spells_one_out, sightings)
    plain = list(_by_delivery(is_varied.get(False, []), chances))
    yield from plain
    known = _Known(
        [seen for symptom, seen in plain if symptom == seen.symptom], is_varied.get(True, []), payloads
    )
    unsettled = []
    for same in by(lambda s: (s.route, s.finding.variation, s.symptom), is_varied.get(True, [])).values():
        # A variation that harms only replies whose choices are mixed anyway, and loses no more, is no news.
        is_no_news = all(known.stray_under(s) and not _loses_more(s) for s in same)
        for seen in same:
            if (is_no_news or _is_recut(seen)) and (stray := known.stray_under(seen)):
                yield stray, seen
            else:
                unsettled.append(seen)
    yield from _by_variation(unsettled, known)


def _by_variation(unsettled: list[Sighting], known: "_Known") -> Iterator[_Named]:
    # A parser that stops at a line that it does not know does the same at such an event.
    stopping = {seen.route for seen in unsettled if seen.finding.variation == "id-lines"}
    varied: defaultdict[_Way, list[Sighting]] = defaultdict(list)
    familiar: defaultdict[_Way, list[_Named]] = defaultdict(list)
    for step in by(lambda s: (s.result.key, s.finding.variation), unsettled).values():
        causes = known.causes_in(step)
        for seen in step:
            if seen.route in stopping and spelling_of(seen).endswith("unknown-event"):
                yield _MISREAD, seen
            elif seen.symptom in causes:
                familiar[_way(seen)._replace(crashes=False)].append((causes[seen.symptom], seen))
            elif seen.finding.variation in _FRAMINGS:
                yield _MISREAD, seen
            else:
                varied[_way(seen)].append(seen)
    yield from (named for same in familiar.values() for named in same)
    mains = {
        way: main_symptom([s for s in same if not known.shows(s)] or same) for way, same in varied.items()
    }
    # Variations that spoil hardly anything but one setting share its fix.
    settings = {way: (way.source, setting) for way in sorted(varied) if (setting := setting_of(varied[way]))}
    first = {setting: way for way, setting in reversed(settings.items())}
    mains |= {way: mains[first[setting]] for way, setting in settings.items()}
    for way, same in varied.items():
        name = _known_bug(same, mains[way], familiar[way._replace(crashes=False)]) or _name(way, mains)
        yield from ((name, seen) for seen in same)


def _known_bug(same: list[Sighting], main: Symptom, familiar: list[_Named]) -> Symptom | None:
    """One that the variation also brings about: in these cases for another provider, or as a crash in this pair."""
    cases, pairs = {seen.result.case for seen in same}, {seen.result.pair for seen in same}
    for cause in sorted({cause for cause, _ in familiar}):
        results = [seen.result for other, seen in familiar if other == cause]
        is_crash = cause[:2] == ("request", "crashed")
        elsewhere = {result.case for result in results if result.pair not in pairs}
        if cases <= elsewhere and (is_crash or topic_of(cause) == topic_of(main)):
            return cause
        is_loss = main.payload == "request" and main.rule.startswith("lost.")
        if is_crash and is_loss and pairs <= {result.pair for result in results}:
            return cause
    return None


def spelling_of(seen: Sighting) -> str:
    """Its variation, or else its case's name within the feature."""
    return seen.input.rpartition("/")[2]


def _kind_of(seen: Sighting) -> str:
    return _ALIKE.get(spelling_of(seen), spelling_of(seen))


def delivery_of(seen: Sighting) -> str | None:
    """The framing of its step, where the case asks for an unusual one."""
    step = seen.finding.step or (seen.result.evidence and seen.result.evidence.step)
    return step.partition(": ")[2] if step in _DELIVERIES else None


def _by_delivery(plain: list[Sighting], chances: Chances) -> Iterator[_Named]:
    """A stream that loses its text in an unusual framing was misread, unless most streams lose theirs."""
    unread = by(lambda seen: seen.route, (seen for seen in plain if _UNREAD.match(seen.symptom.name)))
    misread = {
        seen.result.key
        for same in unread.values()
        if not is_common([seen for seen in same if not delivery_of(seen)], chances)
        for seen in same
        if delivery_of(seen)
    }
    habits = {
        key
        for key, same in by(lambda seen: (seen.route, seen.symptom), plain).items()
        if is_common([seen for seen in same if seen.result.key not in misread], chances)
    }
    for seen in plain:
        is_misread = seen.result.key in misread and (seen.route, seen.symptom) not in habits
        yield _MISREAD if is_misread and delivery_of(seen) else seen.symptom, seen


class _Known:
    """What the plain payloads show."""

    def __init__(self, plain: list[Sighting], varied: list[Sighting], payloads: Mapping[str, str]) -> None:
        on_route = by(lambda seen: (seen.route, seen.symptom), plain)
        self._lost_alike = {
            (route, variation, symptom)
            for (route, variation, symptom), same in by(
                lambda s: (s.route, s.finding.variation, s.symptom), varied
            ).items()
            if (route, symptom) in on_route and lost_alike(on_route[route, symptom], same, payloads)
        }
        self._anywhere = {seen.symptom for seen in plain if not is_vague(seen.symptom)}
        self._ignoring_calls = {
            seen.result.client for seen in plain if seen.symptom.subject == _CALLS_IGNORED
        }
        self._in_result = {(seen.result.key, seen.symptom) for seen in plain}
        self._in_pair = {(seen.result.pair, seen.symptom) for seen in plain}
        self._said = {(seen.route, _named_fault(seen)) for seen in plain if _named_fault(seen)}
        self._strays = {
            seen.result.key: seen.symptom
            for seen in plain
            if seen.symptom.rule == STRAY_CHOICE or seen.finding.rule == "lost.stop.state"
        }

    def stray_under(self, seen: Sighting) -> Symptom | None:
        """How the plain payload's choices are mixed, if that can show so."""
        return self._strays.get(seen.result.key) if STRAYS_ALONG.match(seen.symptom.name) else None

    def causes_in(self, step: list[Sighting]) -> dict[Symptom, Symptom]:
        """The symptoms of one varied payload that belong to a plain payload's bug, each with its cause."""
        familiar = [seen.symptom for seen in step if self.shows(seen)]
        news = [seen.symptom for seen in step if seen.symptom not in familiar]
        # What a field of the wrong shape holds is lost with it.
        misshapen = {topic_of(symptom): symptom for symptom in familiar if symptom.rule == "schema"}
        causes = {symptom: misshapen[topic_of(symptom)] for symptom in news if topic_of(symptom) in misshapen}
        news = [symptom for symptom in news if symptom not in causes]
        return causes | {old: old for old in familiar if not any(_brings(new, old) for new in news)}

    def shows(self, seen: Sighting) -> bool:
        variation, symptom = seen.finding.variation or "", seen.symptom
        if variation in _FRAMINGS:
            return symptom.rule == "crashed" and symptom in self._anywhere
        if symptom.subject == _CALLS_IGNORED and seen.result.client in self._ignoring_calls:
            return True  # whatever the provider says, the code for that client can see the calls
        is_telling = (
            topic_of(symptom) == "ending"  # within one pair, a single table decides it
            or _is_recut(seen)
            or (seen.route, _named_fault(seen)) in self._said
            or (seen.route, seen.finding.variation, symptom) in self._lost_alike
            # It counts as a loss that the plain payload of its case has, as a turn that this empties does.
            or (symptom.rule != seen.finding.rule and (seen.result.key, symptom) in self._in_result)
        )
        return symptom in self._anywhere or (is_telling and (seen.result.pair, symptom) in self._in_pair)


def _is_recut(seen: Sighting) -> bool:
    return (seen.finding.variation or "").split(JOINT)[-1] in _RECUTS


def _loses_more(seen: Sighting) -> bool:
    return any(
        f.rule.startswith("lost.") and f.variation == seen.finding.variation for f in seen.result.faults
    )


def _named_fault(seen: Sighting) -> str | None:
    """As "the arguments are empty" names one, where most messages only quote two values."""
    if seen.finding.subject == LATER_TEXT:
        return LATER_TEXT
    is_named = topic_of(seen.symptom) == "arguments" and " became " not in seen.finding.message
    return seen.finding.message if is_named else None


def _brings(new: Symptom, old: Symptom) -> bool:
    """Whether a symptom that plain payloads show too has here a cause of the variation's own."""
    if old.rule == "schema":
        return new.rule == "schema"
    return topic_of(new) == topic_of(old) or follows(old, new)


def _way(seen: Sighting) -> _Way:
    if seen.result.phase == "request":
        return _Way("request", seen.source, _kind_of(seen), crashes=seen.symptom.rule == "crashed")
    return _Way("reply", seen.source, _kind_of(seen), crashes=False)


def _name(way: _Way, mains: dict[_Way, Symptom]) -> Symptom:
    # Where a part of a joint variation fails alone in the same way, the joint one is no news.
    alone = (mains.get(way._replace(variation=_ALIKE.get(part, part))) for part in way.variation.split(JOINT))
    main = next((s for s in alone if s and topic_of(s) == topic_of(mains[way])), mains[way])
    return Symptom(way.payload, VARIATION, f"{way.source if is_vague(main) else ''} {main.name}")
