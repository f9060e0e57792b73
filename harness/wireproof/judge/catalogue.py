"""Looks up any rule that a finding can name."""

from functools import cache

from wireproof.core.facts import KINDS
from wireproof.core.findings import Rule
from wireproof.formats import dialects, lint
from wireproof.formats.dialects.file import RULE_PREFIX
from wireproof.judge.adaptations import ADAPTATIONS
from wireproof.judge.pointers import MISPLACED
from wireproof.judge.refusing import NEEDLESS_REFUSAL
from wireproof.judge.turns import PREFIX_BROKEN
from wireproof.judge.untrue import UNTRUE
from wireproof.judge.weighing import LEVELS

_SUMMARIES = {
    "lost": "The source's {noun} reaches the output, or a diagnostic names it and the target cannot say it.",
    "changed": "The source's {noun} is unchanged, or a diagnostic names it and the target cannot say it.",
    "invented": "The output has no {noun} that the source lacks, unless a diagnostic names it.",
}
_EVIDENCE = "The two payloads themselves: each is read into facts, and the facts are aligned."


@cache
def _fixed_rules() -> dict[str, Rule]:
    own = (MISPLACED, UNTRUE, NEEDLESS_REFUSAL, PREFIX_BROKEN)
    return {rule.id: rule for rule in (*lint.catalogue(), *own)}


def describe(rule_id: str) -> Rule:
    """Raises `KeyError` for an id that no finding has."""
    change, _, rest = rule_id.partition(".")
    if rule_id.startswith(RULE_PREFIX):
        hosts = (dialects.shipped(name) for name in dialects.shipped_names() if rest.startswith(f"{name}."))
        own = Rule(rule_id, "must", "A rule of the provider's dialect.", "The dialect's file.")
        return next((rule for host in hosts for rule in host.rules if rule.id == rule_id), own)
    if change == "adapted":
        return Rule(rule_id, "note", "An allowed adaptation.", ADAPTATIONS[rest].reason)
    kind = KINDS.get(rest) or KINDS.get(rest.rpartition(".")[0])
    if change in _SUMMARIES and kind:
        return Rule(rule_id, LEVELS[kind.weight], _SUMMARIES[change].format(noun=kind.noun), _EVIDENCE)
    return _fixed_rules()[rule_id]
