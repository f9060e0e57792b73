"""Turns the differences into findings and a verdict: adaptations, then diagnostics, then capability."""

from collections.abc import Collection, Iterable
from typing import cast, get_args

from wireproof.core.facts import KINDS, Fact, Weight, is_about
from wireproof.core.findings import Finding, Level
from wireproof.judge.adaptations import ADAPTATIONS, applying
from wireproof.judge.align import order
from wireproof.judge.capability import can_express
from wireproof.judge.declarations import Declarations
from wireproof.judge.diff import Diff, Difference, Route
from wireproof.judge.features import features_of
from wireproof.judge.subjects import subject_of
from wireproof.judge.support.request import SEARCH_LIMITS
from wireproof.judge.untrue import untrue
from wireproof.judge.values import digest
from wireproof.judge.verdicts import HOLDING, VERDICTS, Judgement, Verdict, worst
from wireproof.judge.wording import explained

LEVELS: dict[Weight, Level] = {
    "content": "must",
    "control": "must",
    "advisory": "should",
    "presentation": "note",
}
_WAYS = {
    "signature": "it could have been carried",
    **dict.fromkeys(SEARCH_LIMITS, "the search now reads more than the client allowed"),
}
_ORDER: tuple[Level, ...] = get_args(Level)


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
    diff: Diff,
    diagnostics: Iterable[object],
    about: Collection[str],
    faults: list[Finding],
    *,
    list_features: bool = False,
    notes: bool = True,
    check_diagnostics: bool = False,
) -> Judgement:
    """`faults` are those that are no difference, such as what lint found in the output.

    `check_diagnostics`: they are those of this one conversion, so a false one is a fault.
    """
    diff.differences = [left for found in diff.differences if (left := _unless_allowed(diff, found))]
    order.check(diff)
    declarations = Declarations(diff, diagnostics)
    findings = [*faults]
    for position, found in enumerate(diff.differences):
        level, declared = level_in(diff, found, about), position in declarations.declared
        if notes or declared or level != "note":
            findings.append(_finding(diff, found, level, declared=declared))
    verdict = worst(filter({found.verdict for found in findings}.__contains__, VERDICTS))
    # Beside another fault, a false diagnostic is most likely that same mistake.
    if check_diagnostics and verdict in HOLDING and (false := untrue(diff, declarations.idle)):
        verdict, findings = "silent", false + findings
    findings = sorted(findings + _adaptations(diff), key=lambda finding: _ORDER.index(finding.level))
    features = features_of(diff, declarations.declared_by) if list_features else []
    return Judgement(verdict, findings, declarations.true, declarations.total, features)


def _unless_allowed(diff: Diff, found: Difference) -> Difference | None:
    entry = applying(diff, found, "allowed")
    if not entry:
        return found
    diff.adapted.append((entry.name, found.fact))
    if found.counterpart and found.counterpart.kind == "unknown" != found.fact.kind:
        del diff.partner[found.fact]  # to leave it out is allowed, and to copy it into a stray field is not
        return _unless_allowed(diff, Difference("invented", found.counterpart))
    return None


def level_in(diff: Diff, found: Difference, about: Collection[str]) -> Level:
    entry = applying(diff, found, *LEVELS)
    return level_of(
        cast("Weight", entry.effect) if entry else weight_of(diff.route, found.fact), found.fact, about
    )


def _finding(diff: Diff, found: Difference, level: Level, *, declared: bool) -> Finding:
    fact, invented = found.fact, found.change == "invented"
    counterpart, message = explained(diff, found)
    verdict: Verdict | None = "declared"
    if level != "must":
        verdict = None
    elif found.rejected or not declared:
        verdict = "invalid" if found.rejected else "silent"
    elif excuse := applying(diff, found, "declared"):
        message += f"; this is declared, and allowed as `{excuse.name}`"
    elif can_express(diff, found):
        way = _WAYS.get(fact.kind, f"{diff.output.format} could have said it")
        verdict = "avoidable"
        message += f"; this is declared, but {'nothing called for it' if invented else way}"
    return Finding(
        rule=found.rule,
        level=level,
        path=(diff.output if invented else diff.source).locate((*fact.path, *found.within)),
        message=message,
        side="output" if invented else "source",
        counterpart=diff.output.locate(counterpart.path) if counterpart else None,
        declared=declared,
        verdict=verdict,
        value=digest(fact if invented else counterpart) if verdict else None,
        subject=subject_of(diff, found) if verdict else None,
        unavoidable=verdict == "silent" and _would_hold_if_declared(diff, found),
    )


def _would_hold_if_declared(diff: Diff, found: Difference) -> bool:
    return bool(applying(diff, found, "declared")) or (
        found.change != "invented" and not can_express(diff, found)
    )


def _adaptations(diff: Diff) -> list[Finding]:
    """One note for each kind of adaptation, at its first place."""
    firsts = dict(reversed(diff.adapted))
    notes = []
    for name, fact in reversed(firsts.items()):
        in_source = fact in diff.source.ranks
        path = (diff.source if in_source else diff.output).locate(fact.path)
        notes.append(
            Finding(
                f"adapted.{name}", "note", path, ADAPTATIONS[name].reason, "source" if in_source else "output"
            )
        )
    return notes
