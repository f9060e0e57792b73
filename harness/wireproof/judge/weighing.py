"""Turns a settled diff into findings and a verdict."""

from collections.abc import Collection, Iterable
from typing import get_args

from wireproof.core.facts import KINDS, Fact, Weight, is_about
from wireproof.core.findings import Finding, Level
from wireproof.judge.adaptations import ADAPTATIONS
from wireproof.judge.capability import can_say
from wireproof.judge.declarations import Declarations
from wireproof.judge.diff import Diff, Difference, Route
from wireproof.judge.excerpts import digest, excerpt
from wireproof.judge.verdicts import Judgement, Verdict, worst

LEVELS: dict[Weight, Level] = {
    "content": "must",
    "control": "must",
    "advisory": "should",
    "presentation": "note",
}
_ORDER: tuple[Level, ...] = get_args(Level)
# A target's own extras, which a converter may fill in as it sees fit.
_FREE_TO_ADD = frozenset({"hint", "usage.detail", "hosted.option", "reasoning.display"})


def weight_of(route: Route, fact: Fact) -> Weight:
    kind = KINDS[fact.kind]
    if route.cross_format and kind.cross_format_weight:
        return kind.cross_format_weight
    # The model is not shown the citations of earlier answers.
    in_history = route.is_request and route.cross_format and fact.kind.startswith("citation")
    if fact.optional or in_history or (fact.kind == "unknown" and not route.is_request):
        return "advisory"
    return kind.weight


def level_of(weight: Weight, fact: Fact, about: Collection[str]) -> Level:
    """What is advisory decides only the case that is about it."""
    return "must" if weight == "advisory" and is_about(fact.kind, about) else LEVELS[weight]


def weigh(
    diff: Diff, diagnostics: Iterable[object], about: Collection[str], invalid: list[Finding]
) -> Judgement:
    """`invalid` is what lint found in the output."""
    declarations = Declarations(diff, diagnostics)
    verdicts: list[Verdict] = ["invalid" for finding in invalid if finding.level == "must"]
    findings = list(invalid)
    for position, difference in enumerate(diff.differences):
        declared = position in declarations.declared
        level = level_of(_weight(diff.route, difference), difference.fact, about)
        verdict = _verdict(diff, difference, declared=declared) if level == "must" else "faithful"
        verdicts.append(verdict)
        findings.append(_finding(diff, difference, level, verdict, declared=declared))
    findings += _adaptations(diff)
    findings.sort(key=lambda finding: _ORDER.index(finding.level))
    return Judgement(worst(verdicts), findings, declarations.true, declarations.total)


def _weight(route: Route, difference: Difference) -> Weight:
    fact = difference.fact
    is_extra = fact.kind in _FREE_TO_ADD or KINDS[fact.kind].cross_format_weight
    is_free = difference.change == "invented" and route.cross_format and is_extra
    return difference.weight or ("presentation" if is_free else weight_of(route, fact))


def _verdict(diff: Diff, difference: Difference, *, declared: bool) -> Verdict:
    if difference.rejected:
        return "invalid"
    if not declared:
        return "silent"
    sayable = False if difference.excuse else difference.sayable
    if sayable is None:
        sayable = difference.change != "invented" and can_say(diff.route, diff.source, difference.fact)
    return "avoidable" if sayable else "declared"


def _finding(
    diff: Diff, difference: Difference, level: Level, verdict: Verdict, *, declared: bool
) -> Finding:
    fact, counterpart = difference.fact, difference.counterpart
    invented = difference.change == "invented"
    message = _message(difference)
    if verdict == "avoidable":
        way = (
            "it could have been carried"
            if fact.kind == "signature"
            else f"{diff.route.target} could have said it"
        )
        message += f"; this is declared, but {'nothing called for it' if invented else way}"
    elif verdict == "declared" and difference.excuse:
        message += f"; this is declared, and allowed as `{difference.excuse}`"
    return Finding(
        rule=".".join(filter(None, (difference.change, fact.kind, difference.aspect))),
        level=level,
        path=(diff.output if invented else diff.source).locate((*fact.path, *difference.within)),
        message=message,
        side="output" if invented else "source",
        counterpart=diff.output.locate(counterpart.path) if counterpart else None,
        declared=declared,
        verdict=verdict if level == "must" else None,
        value=digest(fact if invented else counterpart) if level == "must" else None,
    )


def _message(difference: Difference) -> str:
    fact = difference.fact
    noun = KINDS[fact.kind].noun
    subject = f"{noun} `{fact.key}`" if fact.key == (fact.path or (None,))[-1] and fact.key else noun
    if difference.detail:
        return f"{subject}: {difference.detail}"
    if difference.counterpart:
        return f"{subject}: {excerpt(fact.value)} became {excerpt(difference.counterpart.value)}"
    fate = "has no source" if difference.change == "invented" else "is missing from the output"
    return f"{subject}: {excerpt(fact.value)} {fate}"


def _adaptations(diff: Diff) -> list[Finding]:
    """One note for each kind of adaptation, at its first place."""
    firsts = dict(reversed(diff.adaptations))
    notes = []
    for name, fact in reversed(firsts.items()):
        in_source = fact in diff.partner or fact in diff.source.facts
        path = (diff.source if in_source else diff.output).locate(fact.path)
        notes.append(
            Finding(f"adapted.{name}", "note", path, ADAPTATIONS[name], "source" if in_source else "output")
        )
    return notes
