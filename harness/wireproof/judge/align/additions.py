"""Decides whether anything called for the words that an output adds. If not, to declare them is not enough."""

from dataclasses import replace
from itertools import groupby

from wireproof.formats.facts import Fact, is_about
from wireproof.judge.ledger import Difference, Ledger

_WORDS = ("instruction", "text", "tool.result.value")
_SPOKEN = ("text", "refusal", "media", "tool.call", "tool.result")
# What words can stand in for. They cannot for a seed, a cache marker or a count.
_TELLABLE = (
    *(
        "instruction",
        "text",
        "refusal",
        "transcript",
        "media",
        "reasoning.text",
        "state.previous",
        "stop.state",
    ),
    *(
        "tool",
        "output",
        "hosted",
        "search",
        "citation",
        "error.message",
        "setting.verbosity",
        "setting.option",
    ),
)


def weigh(ledger: Ledger) -> None:
    added = [n for n, d in enumerate(ledger.differences) if d.change == "invented" and d.fact.kind in _WORDS]
    if not added:
        return
    missing = [
        d.fact for d in ledger.differences if d.change != "invented" and is_about(d.fact.kind, _TELLABLE)
    ]
    # OpenAI refuses JSON mode unless the conversation holds the word.
    needs_a_word = ledger.output.first("output.json") and not ledger.output.first("output.schema")
    stored = ledger.lost_paths("state.previous")  # it has no turn, so its note may stand anywhere
    fillers = _fillers(ledger)
    for position in added:
        found: Difference = ledger.differences[position]
        if missing or (needs_a_word and "json" in str(found.fact.value).lower()):
            found = replace(found, excuse="words-in-place", anchors=found.anchors + stored)
        elif found.fact in fillers:
            found = replace(found, excuse="turn-filled")
        else:
            found = replace(found, sayable=True)
        ledger.differences[position] = found


def _fillers(ledger: Ledger) -> set[Fact]:
    """Texts without which a speaker's turn, or a tool's result, would be empty."""
    arrived = set(ledger.partner.values())
    turns = (list(turn) for _, turn in groupby(ledger.output.of(*_SPOKEN), key=lambda fact: fact.role))
    alone = [fact for turn in turns if arrived.isdisjoint(turn) for fact in turn]
    return {*alone, *ledger.output.of("tool.result.value")} - arrived
