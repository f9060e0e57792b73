"""Settles every fact that no other aligner took, by kind, name and value."""

from collections.abc import Hashable
from dataclasses import replace

from wireproof.core.facts import Fact
from wireproof.core.paths import Path
from wireproof.judge.align.matching import pair_up, substance_of, turn_of
from wireproof.judge.excerpts import excerpt
from wireproof.judge.ledger import Difference, Ledger
from wireproof.judge.values import frozen, strings_in

# Their own aligners have paired all that can be paired.
_PAIRED_ELSEWHERE = frozenset(
    {"tool.call", "tool.result", "tool.definition", "media", "citation", "signature"}
)
# They stand by themselves. Any other fact with an owner is gone, or new, together with its owner.
_INDEPENDENT = frozenset({"tool.result", "signature"})
# A part that the target cannot hold may be recast as another kind of thing.
_RECAST = (
    "hosted.tool",
    "hosted.search",
    "hosted.step",
    "search.query",
    "search.result",
    "tool.call",
    "tool.result",
)
_PARTS = frozenset({*_RECAST, "tool.definition", "media", "citation", "citation.document"})


def align(ledger: Ledger) -> None:
    if ledger.route.abroad:
        _copied_fields(ledger)
    sources = [fact for fact in ledger.source.facts if fact not in ledger.settled]
    outputs = [fact for fact in ledger.output.facts if fact not in ledger.settled]
    owners = {fact: ledger.partner.get(fact.owner, fact.owner) if fact.owner else None for fact in sources}
    owners |= {fact: fact.owner for fact in outputs}

    def place(fact: Fact) -> Hashable:
        return None if fact.kind in _PAIRED_ELSEWHERE else (fact.kind, fact.key, owners[fact])

    def place_and_value(fact: Fact) -> Hashable:
        return place(fact) and (place(fact), frozen(fact.value))

    for source, output in pair_up(sources, outputs, place_and_value, place):
        ledger.compare(source, output, same=frozen(source.value) == frozen(output.value))
    _unpaired(ledger, sources, outputs)


def join_lost_candidates(ledger: Ledger) -> None:
    """A stream has no one place for a whole candidate, so to name any of it is to name it all."""
    arrived = {fact.candidate for fact in ledger.output.facts}
    for candidate in {fact.candidate for fact in ledger.source.facts} - arrived - {0}:
        places = tuple(fact.path for fact in ledger.source.facts if fact.candidate == candidate)
        ledger.differences = [
            replace(found, anchors=places, sayable=None) if found.fact.candidate == candidate else found
            for found in ledger.differences
        ]


def trace_to_extensions(ledger: Ledger) -> None:
    """What arrives in a field that its format lacks is lost to clients, but the finding says where it went."""
    holders = {text: fact for fact in ledger.output.of("unknown") for text in strings_in(fact.value)}
    for position, found in enumerate(ledger.differences if holders else ()):
        if found.change == "lost" and not found.counterpart and not found.detail:
            substance = substance_of(found.fact)
            if holder := holders.get(substance):
                detail = (
                    f"{excerpt(substance)} arrives only in {ledger.output.locate(holder.path)}, "
                    f"a field that {ledger.route.target} does not define and its clients do not read"
                )
                ledger.differences[position] = replace(found, counterpart=holder, detail=detail)


def _copied_fields(ledger: Ledger) -> None:
    """A field of one format means nothing in another, even if it is still there."""
    unknown = ledger.open_output("unknown")
    sources = [fact for fact in ledger.source.facts if fact not in ledger.settled and fact.path]
    for source, output in pair_up(sources, unknown, lambda fact: (fact.path[-1], frozen(fact.value))):
        ledger.record(Difference("lost", source, output, "it is copied into a format that has no such field"))


def _unpaired(ledger: Ledger, sources: list[Fact], outputs: list[Fact]) -> None:
    partnered = set(ledger.partner.values())
    for fact in sources:
        if fact not in ledger.settled and (
            not fact.owner or fact.owner in ledger.partner or fact.kind in _INDEPENDENT
        ):
            ledger.record(Difference("lost", fact))
    origins = {output: source for source, output in ledger.partner.items()}
    for fact in outputs:
        if fact in ledger.settled or fact.optional:
            continue
        if not fact.owner or fact.owner in partnered or fact.kind in _INDEPENDENT:
            ledger.record(Difference("invented", fact, anchors=_anchors(ledger, fact, origins)))


def _anchors(ledger: Ledger, fact: Fact, origins: dict[Fact, Fact]) -> tuple[Path, ...]:
    """The places of the source that may have called for an invention."""
    if fact.owner in origins and fact.owner:
        return (turn_of(origins[fact.owner]),)
    if fact.kind in _PARTS:
        return ledger.lost_paths(*_RECAST) + tuple(
            turn_of(f) for f in ledger.source.of("tool.result") if not f.owner
        )
    # One setting may stand in for another of its family, as a schema does for plain JSON output.
    family = fact.kind.partition(".")[0]
    related = (
        other for other in ledger.source.facts if other.kind.startswith(f"{family}.") and family != "setting"
    )
    return tuple(other.path for other in related)
