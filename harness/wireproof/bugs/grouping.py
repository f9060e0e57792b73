"""Decides which findings one fix would clear.

A symptom belongs to another's bug if it is seen only in cases that show the other too, and the two are
related. The second condition keeps a habit, which every case shows, from swallowing the rest.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from wireproof.bugs.symptoms import FRAMING, Symptom, is_vague, symptoms_of
from wireproof.core.findings import HARMS, Finding
from wireproof.formats.registry import FORMATS
from wireproof.results import Phase, Result, Run
from wireproof.suite.variations import JOINT

# The first match decides. A rule that matches none has the kind of fact that it is about as its topic.
_TOPICS = {
    "snapshot": r"snapshot",
    "usage": r"usage",
    "arguments": r"tool\.call\.arguments|arguments`|args`|input`",
    "result content": r"tool\.result\.(value|error)|[rR]esponse\.response`",
    "pairing": r"tool\.result\.pairing",
    "calls": r"tool[._](call|result)|(^|\.)(call|result)-|item-id-repeated|server-call",
    "ending": r"^stream\.(finish-missing|end-status)|stop\.(state|reason|sequence)|\.refusal ",
    "terminator": r"^stream\.unterminated",
    "stream": r"^stream\.(block|item|step|part|delta)-",
    "tools": r"tool\.definition|^tool-name",
    "tool schema": r"tool\.schema|^schema-|^strict-|tool\.strict|JSON Schema",
    "tool choice": r"tool\.(choice|allowed|validated)|tool.choice|allowed-functions|needs-tools|forced-tool",
    "search": r"hosted\.search|search\.|citation|web-search",
    "hosted": r"hosted\.|\.code\.",
    "output format": r"\.output\.(json|schema|strict)|json-word",
    "signature": r"signature|reasoning\.text|unsigned|reasoning-(unpaired|not-stored)|thinking-block",
    "reasoning": r"reasoning|effort|budget|thinking",
    "error": r"error",
    "media": r"media|image|file-|transcript|content\.type`",
    "emptiness": r"^(empty-(?!name)|no-)",
    "added text": r"invented\.text",
    "text": r"\.text|instruction|prefix|prefill|billing|\.role`",
    "cache markers": r"cache.marker",
    "penalties": r"penalt",
    "logprobs": r"logprobs",
    "limit": r"max.tokens|output-tokens",
    "temperature": r"temperature",
}
# What a fault in one topic brings with it in others. Of two that may each be the cause, the earlier is.
_CONSEQUENCES = {
    "breaks-off": (
        "ending",
        "terminator",
        "stream",
        "stream.created-first",
        "usage",
        "calls",
        "arguments",
        "text",
    ),
    "output format": ("added text",),
    "search": ("tools",),
    "tools": ("tool schema", "tool choice", "calls"),
    "media": ("emptiness", "text", "added text", "calls", "result content", "hosted"),
    "calls": (
        "arguments",
        "result content",
        "ending",
        "emptiness",
        "stream",
        "signature",
        "snapshot",
        "pairing",
        "added text",
    ),
    "pairing": ("calls", "result content"),
    "arguments": ("snapshot",),
    "signature": ("emptiness", "text", "added text", "stream", "snapshot"),
    "text": ("emptiness", "output format", "added text", "snapshot"),
    "hosted": ("search", "tools"),
    "state.previous": ("calls", "emptiness"),
    "ending": ("terminator", "error", "added text", "usage"),
    "terminator": ("usage",),
    "stream": ("stream.id-changes",),
    "added text": ("snapshot",),
}
_CAUSES_FIRST = list(_CONSEQUENCES)
_ECHOES = (
    "emptiness",
    "snapshot",
    "terminator",
)  # never a bug by themselves beside their cause, even if that is a habit
_NEEDED_BY = {
    "compaction": "usage"
}  # a topic whose faults show in every task of a client, and stop only this one
VARIATION = "variation"  # stands for the rule of a bug that is named after one
_FRAMINGS = {entry.name for format in FORMATS.values() for entry in format.variations if entry.delivery}
_NEARLY_ALL = 0.9
_HABIT = 0.5  # of the results that could show it
_FEWEST_FOR_HABIT = 10


class Sighting(NamedTuple):
    result: Result
    position: int  # among its findings
    symptom: Symptom

    @property
    def finding(self) -> Finding:
        return self.result.findings[self.position]


_Varied = dict[tuple[str, str, str], list[Sighting]]  # by payload, its format and the variation
Groups = dict[Symptom, list[Sighting]]
_Chances = Counter[tuple[str, Phase]]  # the results of each pair and phase


class _Extent(NamedTuple):
    """Where the sightings of one group lie."""

    symptom: Symptom
    cases: set[str]
    pairs: set[str]
    ends: set[tuple[str, str]]  # its clients and its providers
    habit: bool
    unavoidable: bool
    cosmetic: bool


def group(run: Run) -> Groups:
    """Each bug's sightings, by the symptom that names it. Causes are found in each pair, and then across pairs."""
    sightings = [
        Sighting(result, position, symptom)
        for result in run.results
        for position, symptom in symptoms_of(result, run.rules).items()
    ]
    if run.provenance.clients:
        return _with_failed_tasks(_by_pair((seen.symptom, seen) for seen in sightings), run)
    chances = Counter((r.pair, r.phase) for r in run.results if r.verdict != "unsupported")
    groups: Groups = {}
    for symptoms in _by_pair(_by_variation(sightings)):
        for symptom, same in _merged(symptoms, chances, across_pairs=False).items():
            groups.setdefault(symptom, []).extend(same)
    return _merged(groups, chances, across_pairs=True)


def _by_pair(named: Iterable[tuple[Symptom, Sighting]]) -> Iterable[Groups]:
    by_pair: defaultdict[str, Groups] = defaultdict(dict)
    for symptom, seen in named:
        by_pair[seen.result.pair].setdefault(symptom, []).append(seen)
    return by_pair.values()


def _with_failed_tasks(by_pair: Iterable[Groups], run: Run) -> Groups:
    """A client's tasks are too alike for two symptoms in the same ones to mean anything, so each is a bug.

    A failed task belongs to the worst one in its exchanges that the client's finished tasks do not show.
    """
    finished = {(r.case, r.pair) for r in run.results if r.phase == "task" and r.holds}
    groups: Groups = {}
    for symptoms in by_pair:
        sightings = [seen for same in symptoms.values() for seen in same]
        harmful = [s for s in sightings if s.result.phase != "task" and s.finding.harm != "cosmetic"]
        survived = {
            (run.client_of(s.result), s.symptom)
            for s in harmful
            if (s.result.case, s.result.pair) in finished
        }
        suspects = [
            seen
            for seen in harmful
            if (run.client_of(seen.result), seen.symptom) not in survived
            or _topic(seen.symptom) == _NEEDED_BY.get(run.cases[seen.result.case].feature)
        ]
        suspects.sort(
            key=lambda seen: (HARMS.index(seen.finding.harm or HARMS[0]), seen.symptom), reverse=True
        )
        causes = {seen.result.case: seen.symptom for seen in suspects}
        for seen in sightings:
            cause = causes.get(seen.result.case) if seen.result.phase == "task" else None
            groups.setdefault(cause or seen.symptom, []).append(seen)
    return groups


def _by_variation(sightings: list[Sighting]) -> Iterator[tuple[Symptom, Sighting]]:
    """All that only one variation shows is one bug, which it shares with those whose main symptom is the same.

    That takes in the second turn, which replays the damaged reply. All framings of events share one: the parser.
    """
    known = {seen.symptom for seen in sightings if not seen.finding.variation and not is_vague(seen.symptom)}
    # A stop state is vague across pairs. Within one, a single table decides it.
    endings = {
        (s.result.pair, s.symptom)
        for s in sightings
        if not s.finding.variation and _topic(s.symptom) == "ending"
    }
    steps: defaultdict[tuple[str, str], list[Sighting]] = defaultdict(list)
    for seen in sightings:
        if seen.finding.variation:
            steps[seen.result.key, seen.finding.variation].append(seen)
        else:
            yield seen.symptom, seen
    varied: _Varied = defaultdict(list)
    for (_, variation), step in steps.items():
        result, is_framing = step[0].result, variation in _FRAMINGS
        payload, source = (
            ("request", result.client) if result.phase == "request" else ("reply", result.provider)
        )
        familiar = [
            s.symptom
            for s in step
            if (s.symptom in known or (result.pair, s.symptom) in endings)
            and (not is_framing or s.symptom.rule == "crashed")
        ]
        # What a field of the wrong shape holds is lost with it.
        misshapen = {_topic(symptom): symptom for symptom in familiar if symptom.rule == "schema"}
        for seen in step:
            if cause := seen.symptom if seen.symptom in familiar else misshapen.get(_topic(seen.symptom)):
                yield cause, seen
            elif is_framing:
                yield Symptom(payload, VARIATION, FRAMING), seen
            else:
                varied[payload, source, variation].append(seen)
    yield from _by_main_symptom(varied)


def _by_main_symptom(varied: _Varied) -> Iterator[tuple[Symptom, Sighting]]:
    mains = {key: main_symptom(same) for key, same in varied.items()}
    for (payload, source, variation), same in varied.items():
        own = mains[payload, source, variation]
        # Where a part of a joint variation fails alone in the same way, the joint one is no news.
        alone = (mains.get((payload, source, part)) for part in variation.split(JOINT))
        main = next((symptom for symptom in alone if symptom and _topic(symptom) == _topic(own)), own)
        subject = f"{source if is_vague(main) else ''} {main.name}"
        yield from ((Symptom(payload, VARIATION, subject), seen) for seen in same)


def main_symptom(sightings: list[Sighting]) -> Symptom:
    """The commonest, of those in the exchange itself if there are any."""
    counts = Counter(seen.symptom for seen in sightings)
    first_turn = {seen.symptom for seen in sightings if seen.finding.phase in (None, seen.result.phase)}
    return max(counts, key=lambda symptom: (symptom in first_turn, counts[symptom]))


def _merged(groups: Groups, chances: _Chances, *, across_pairs: bool) -> Groups:
    extents = [_extent(symptom, sightings, chances) for symptom, sightings in groups.items()]
    roots: list[tuple[_Extent, Symptom]] = []
    merged: Groups = {}
    for effect in sorted(extents, key=_remoteness):
        root = next((root for cause, root in roots if _explains(cause, effect, across_pairs)), effect.symptom)
        roots.append((effect, root))
        merged.setdefault(root, []).extend(groups[effect.symptom])
    return merged


def _extent(symptom: Symptom, sightings: list[Sighting], chances: _Chances) -> _Extent:
    results = {seen.result.key: seen.result for seen in sightings}.values()
    possible = sum(chances[route] for route in {(result.pair, result.phase) for result in results})
    return _Extent(
        symptom,
        cases={result.case for result in results},
        pairs={result.pair for result in results},
        ends={end for r in results for end in (("client", r.client), ("provider", r.provider))},
        habit=len(results) > _HABIT * possible
        and len({result.case for result in results}) >= _FEWEST_FOR_HABIT,
        cosmetic=all(seen.finding.harm == "cosmetic" for seen in sightings),
        unavoidable=all(seen.finding.unavoidable for seen in sightings),
    )


def _remoteness(extent: _Extent) -> tuple[object, ...]:
    """The widest first, and of equals the one nearest to a cause: a loss before a rule that it breaks."""
    _, rule, subject = extent.symptom
    rank = (
        _CAUSES_FIRST.index(_topic(extent.symptom))
        if _topic(extent.symptom) in _CAUSES_FIRST
        else len(_CAUSES_FIRST)
    )
    is_loss = rule.startswith(("lost.", "changed."))
    return (
        extent.unavoidable,
        extent.cosmetic,
        -len(extent.cases),
        rank,
        not is_loss,
        rule.count("."),
        len(subject),
        extent.symptom,
    )


def _explains(cause: _Extent, effect: _Extent, across_pairs: bool) -> bool:
    first, second = cause.symptom, effect.symptom
    if VARIATION in (first.rule, second.rule):
        return False
    if first[:2] == second[:2] and first.subject and second.subject.startswith(f"{first.subject} "):
        return effect.pairs <= cause.pairs  # where any image is lost, so is one in a tool result
    shared = len(effect.cases & cause.cases)
    if shared < _NEARLY_ALL * len(effect.cases) or cause.ends.isdisjoint(effect.ends):
        return False
    alike = shared >= _NEARLY_ALL * len(cause.cases)  # so either may be the cause
    topic, other = _topic(first), _topic(second)
    follows = other in _CONSEQUENCES.get(topic, ())
    if follows and other in _ECHOES:
        return True
    if across_pairs:
        # Each format's rules name one mistake in their own way.
        is_misshapen = "schema" in (first.rule, second.rule) and first.payload == second.payload == "request"
        is_twin = is_misshapen and cause.cases == effect.cases and cause.pairs.isdisjoint(effect.pairs)
        return is_twin or (alike and topic == other and topic != "stream")
    return topic == other or (
        not cause.habit and (follows or (alike and topic in _CONSEQUENCES.get(other, ())))
    )


@cache
def _topic(symptom: Symptom) -> str:
    """A field of the wrong shape has the topic that its name suggests."""
    named = f"{symptom.rule} {symptom.subject if symptom.rule == 'schema' else ''}"
    kind = re.sub(r"^(lost|changed|invented)\.", "", named).strip()
    return next((topic for topic, pattern in _TOPICS.items() if re.search(pattern, named)), kind)
