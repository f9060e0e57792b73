"""Decides whether anything called for the words that an output adds. If not, to declare them is not enough."""

from dataclasses import replace
from itertools import groupby

from wireproof.core.facts import Fact, is_about
from wireproof.judge.align.matching import turn_of
from wireproof.judge.diff import Diff

_WORDS = ("instruction", "text", "tool.result.value")
_SPOKEN = ("text", "refusal", "media", "tool.call", "tool.result")
# What words can stand in for in the same turn, and anywhere. They cannot for a seed, a cache marker or a count.
_IN_ITS_TURN = (*_SPOKEN, "instruction", "transcript", "reasoning.text", "hosted.step")
_ANYWHERE = """
    state.previous output.json output.schema tool.definition tool.grammar tool.choice tool.allowed tool.parallel
    hosted.tool hosted.search search.query citation setting.verbosity setting.option stop.state error.message
"""


def weigh(diff: Diff) -> None:
    added = [n for n, d in enumerate(diff.differences) if d.change == "invented" and d.fact.kind in _WORDS]
    if not added:
        return
    missing = [found.fact for found in diff.differences if found.change != "invented"]
    turns = {turn_of(fact) for fact in missing if is_about(fact.kind, _IN_ITS_TURN)}
    anywhere = any(is_about(fact.kind, _ANYWHERE.split()) for fact in missing)
    # OpenAI refuses JSON mode unless the conversation holds the word.
    needs_a_word = diff.output.first("output.json") and not diff.output.first("output.schema")
    stored = diff.lost_paths("state.previous")  # it has no turn, so its note may stand anywhere
    fillers = _fillers(diff)
    for position in added:
        found = diff.differences[position]
        is_beside = any(anchor[:2] in turns for anchor in found.anchors)
        if anywhere or is_beside or (needs_a_word and "json" in str(found.fact.value).lower()):
            found = replace(found, excuse="words-in-place", anchors=found.anchors + stored)
        elif found.fact in fillers:
            found = replace(found, excuse="turn-filled")
        else:
            found = replace(found, sayable=True)
        diff.differences[position] = found


def _fillers(diff: Diff) -> set[Fact]:
    """Texts without which a speaker's turn, or a tool's result, would be empty."""
    arrived = set(diff.partner.values())
    turns = (list(turn) for _, turn in groupby(diff.output.of(*_SPOKEN), key=lambda fact: fact.role))
    alone = [fact for turn in turns if arrived.isdisjoint(turn) for fact in turn]
    return {*alone, *diff.output.of("tool.result.value")} - arrived
