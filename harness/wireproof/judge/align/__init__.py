"""Aligns the facts of a source with those of its conversion."""

from wireproof.judge.align import (
    additions,
    calls,
    errors,
    hosted,
    media,
    order,
    outcome,
    reasoning,
    refusals,
    remainder,
    results,
    settings,
    signatures,
    texts,
    tools,
)
from wireproof.judge.ledger import Ledger


def align(ledger: Ledger) -> None:
    """The order matters: tools name calls, calls own results, and texts take what media leaves."""
    if ledger.route.is_request:
        tools.align(ledger)
        reasoning.align(ledger)
        settings.align(ledger)
    else:
        outcome.align(ledger)
        errors.align(ledger)
        refusals.align(ledger)
    calls.align(ledger)
    results.pair(ledger)
    labelled = media.align(ledger)
    hosted.align(ledger)
    results.align_contents(ledger, labelled)
    offsets = texts.align(ledger, labelled)
    order.check(ledger, offsets)
    signatures.align(ledger)
    remainder.align(ledger)
    remainder.join_lost_candidates(ledger)
    remainder.trace_to_extensions(ledger)
    additions.weigh(ledger)
