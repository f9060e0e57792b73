"""Decides which findings one fix would clear."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import itemgetter

from wireproof.bugs.causes import merged
from wireproof.bugs.refining import refined
from wireproof.bugs.sightings import Groups, Sighting, by
from wireproof.bugs.spellings import by_spelling
from wireproof.bugs.symptoms import AT_ITS_WORST, BREAKS_OFF, Symptom, is_vague, symptoms_of
from wireproof.bugs.topics import is_echo, topic_of
from wireproof.core.findings import HARMS
from wireproof.judge.harm import CHANGES
from wireproof.results import Run

# A topic whose faults show in every task of a client, and stop only this one.
_NEEDED_BY = {"compaction": "usage"}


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
    sightings = refined(sightings, run.cases, chances)
    named = list(by_spelling(sightings, chances, run.payloads))
    cases = {
        symptom: {seen.result.case for _, seen in same} for symptom, same in by(itemgetter(0), named).items()
    }
    groups: Groups = {}
    for symptoms in _by_pair(named):
        for symptom, same in merged(symptoms, chances, cases).items():
            groups.setdefault(symptom, []).extend(same)
    groups = _without_overlaps(merged(groups, chances))
    for mild, grave in AT_ITS_WORST.items():
        if (refusal := Symptom("request", grave, "")) in groups:
            groups[refusal] += groups.pop(Symptom("request", mild, ""), [])
    return groups


def _without_overlaps(groups: Groups) -> Groups:
    """What one input suffers in two pairs is one bug, though in one pair it came with something wider."""
    rules = (
        root for root in groups if not (root.rule.startswith(CHANGES) or is_vague(root) or is_echo(root))
    )
    owners = {
        (root, seen.source, seen.input) for root in rules for seen in groups[root] if seen.symptom == root
    }
    losers = {seen.part: root for root in groups for seen in groups[root] if _is_its_own_loss(root, seen)}
    moved: Groups = {}
    for root, same in groups.items():
        for seen in same:
            is_owned = not seen.finding.variation and (seen.symptom, seen.source, seen.input) in owners
            stays = _is_its_own_loss(root, seen) or seen.finding.harm == "cosmetic"
            loser = None if stays else losers.get(seen.part)
            moved.setdefault(loser or (seen.symptom if is_owned else root), []).append(seen)
    return moved


def _is_its_own_loss(root: Symptom, seen: Sighting) -> bool:
    if root == BREAKS_OFF:
        return seen.finding.rule == "lost.text"
    return seen.symptom == root and seen.finding.rule == "lost.media" and not seen.finding.unavoidable


def _by_pair(named: Iterable[tuple[Symptom, Sighting]]) -> Iterable[Groups]:
    by_pair: defaultdict[str, Groups] = defaultdict(dict)
    for symptom, seen in named:
        by_pair[seen.pair].setdefault(symptom, []).append(seen)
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
            or topic_of(seen.symptom) == _NEEDED_BY.get(run.cases[seen.result.case].feature)
        ]
        suspects.sort(
            key=lambda seen: (HARMS.index(seen.finding.harm or HARMS[0]), seen.symptom), reverse=True
        )
        causes = {seen.result.case: seen.symptom for seen in suspects}
        for seen in sightings:
            cause = causes.get(seen.result.case) if seen.result.phase == "task" else None
            groups.setdefault(cause or seen.symptom, []).append(seen)
    return groups
