"""Decides which symptoms one fix would clear.

A symptom belongs to another's bug if it is seen only on inputs that show the other too, and the two are
related. The second condition keeps a habit, which every input shows, from swallowing the rest.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from wireproof.bugs.symptoms import Symptom, symptom_of
from wireproof.core.findings import Finding
from wireproof.results import FAILING, Result, Run

# The first match decides. A rule that matches none is a topic of its own.
_TOPICS = {
    "shape": r"^schema$",
    "calls": r"tool\.(call|result)|(^|\.)(call|result)-|item-id-repeated|server-call",
    "stream": r"^stream\.(?!held|disconnect|differs|depends)|^unreadable$",
    "tools": r"tool\.definition|^tool-name",
    "tool schema": r"tool\.schema|^schema-|^strict-|tool\.strict",
    "tool choice": r"tool\.(choice|allowed|validated)|tool-choice|allowed-functions|needs-tools|forced-tool",
    "search": r"hosted\.search|search\.|citation|web-search",
    "hosted": r"hosted\.|code\.",
    "output format": r"\.output\.(json|schema|strict)|json-word",
    "signature": r"signature|reasoning\.text|unsigned|reasoning-unpaired|thinking-block",
    "reasoning": r"reasoning\.|effort|budget|thinking|reasoning-off",
    "usage": r"usage",
    "stop": r"stop\.(state|reason|sequence)|refusal$",
    "error": r"error",
    "media": r"media|image|file-|transcript",
    "emptiness": r"^(empty-|no-)",
    "text": r"\.text|instruction|prefix|prefill|billing",
    "logprobs": r"logprobs",
    "limit": r"max.tokens|output-tokens",
    "temperature": r"temperature",
}
# What a fault in one topic brings with it in others.
_CONSEQUENCES = {
    "tools": ("tool schema", "tool choice", "calls"),
    "calls": ("stop", "emptiness", "stream", "signature"),
    "text": ("emptiness", "output format"),
    "media": ("emptiness", "text", "calls"),
    "signature": ("emptiness", "text"),
    "hosted": ("search",),
    "stop": ("error", "stream"),
}
# Each of these topics spans unrelated code, so a habit in one explains nothing else in it.
_WIDE_TOPICS = ("shape", "stream")
_NEARLY_ALL = 0.9
_HABIT = 0.5

_Input = tuple[str, str]  # a case, and the format that it came in


class Sighting(NamedTuple):
    result: Result
    position: int  # among its findings

    @property
    def finding(self) -> Finding:
        return self.result.findings[self.position]


def group(run: Run) -> dict[Symptom, dict[Symptom, list[Sighting]]]:
    """By the symptom that names a bug, all of that bug's symptoms with their sightings."""
    results, summaries = run.results, {name: rule.summary for name, rule in run.rules.items()}
    sightings: defaultdict[Symptom, list[Sighting]] = defaultdict(list)
    for result in results:
        for position, finding in enumerate(result.findings if result.fails else ()):
            if finding.verdict in FAILING:
                sightings[symptom_of(result, finding, summaries.get(finding.rule, ""))].append(
                    Sighting(result, position)
                )
    inputs = {symptom: _inputs(seen.result for seen in found) for symptom, found in sightings.items()}
    habits = {symptom for symptom, found in sightings.items() if _is_habit(symptom, found, results)}
    bugs: dict[Symptom, dict[Symptom, list[Sighting]]] = {}
    # The widest first, and of equals the one nearest to a cause: a difference before a rule that it breaks.
    for symptom in sorted(sightings, key=lambda s: (-len(inputs[s]), _remoteness(s), s)):
        own = inputs[symptom]
        root = next(
            (
                root
                for root, members in bugs.items()
                for other in members
                if len(own & inputs[other]) >= _NEARLY_ALL * len(own)
                and _explains(
                    other, symptom, alike=len(own) >= _NEARLY_ALL * len(inputs[other]), habit=other in habits
                )
            ),
            symptom,
        )
        bugs.setdefault(root, {})[symptom] = sightings[symptom]
    return bugs


def _inputs(results: Iterable[Result]) -> set[_Input]:
    return {(r.case, r.client if r.phase == "request" else r.provider) for r in results}


def _is_habit(symptom: Symptom, sightings: list[Sighting], results: list[Result]) -> bool:
    if _topic(symptom.rule) not in _WIDE_TOPICS:
        return False
    routes = {(seen.result.pair, seen.result.phase) for seen in sightings}
    chances = sum(
        (result.pair, result.phase) in routes and result.verdict != "unsupported" for result in results
    )
    return len({seen.result.key for seen in sightings}) > _HABIT * chances


def _explains(cause: Symptom, effect: Symptom, *, alike: bool, habit: bool) -> bool:
    """`alike`: they are seen on the same inputs, so either may be the cause."""
    if cause.unavoidable and not effect.unavoidable and not alike:
        return False
    first, second = _topic(cause.rule), _topic(effect.rule)
    if first == second:
        return alike or not habit
    if "shape" in (first, second):
        return alike and not habit
    return second in _CONSEQUENCES.get(first, ()) or (alike and first in _CONSEQUENCES.get(second, ()))


def _remoteness(symptom: Symptom) -> tuple[bool, bool, int]:
    is_difference = symptom.rule.startswith(("lost.", "changed.", "invented."))
    return _topic(symptom.rule) not in _CONSEQUENCES, not is_difference, symptom.rule.count(".")


@cache
def _topic(rule: str) -> str:
    return next((topic for topic, pattern in _TOPICS.items() if re.search(pattern, rule)), rule)
